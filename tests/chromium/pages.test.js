import { expect } from 'vitest';
import { test } from './support/fixtures.js';

test('Ctrl+V sets up the analysis board, which outlasts another page', async ({ open }) => {
  const tab = await open({ permissions: ['clipboard-read', 'clipboard-write'] });
  await tab.press('Learn');
  await tab.press('Analysis board');
  await tab.find('.moves');
  await tab.run(() => navigator.clipboard.writeText('3x2 a1-b1 b1-b2'));
  await tab.keys('Control+v');
  await tab.untilMoves(2);
  expect(await tab.dialog()).toBe('');
  const view = await tab.viewBox();

  await tab.keys('Control+l');
  await expect.poll(() => tab.text('h1')).toBe('Library');
  expect(await tab.count('#board')).toBe(0);
  await tab.press('Back');
  await tab.untilMoves(2);
  await expect.poll(tab.viewBox).toEqual(view);
  await tab.play('a1-a2');
});
