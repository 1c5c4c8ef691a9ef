import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('no style uses :has(), which makes WebKit restyle the page on each move', () => {
  const styled = readdirSync('ui', { recursive: true }).filter((it) => /\.(svelte|css)$/.test(it));
  expect(styled.length).toBeGreaterThan(100);
  expect(styled.filter((it) => readFileSync(`ui/${it}`, 'utf8').includes(':has('))).toEqual([]);
});
