import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import pictures from 'virtual:pictures';
import { strokeTarget, targetAt } from '../../ui/board/picking';
import { dotsOf, nextDot } from '../../ui/board/shape';
import { english } from '../../ui/text/english';

const read = (path) => readFileSync(`src-tauri/crates/${path}`, 'utf8').trim();
const board = (...shape) => ({ columns: shape[0].length, rows: shape.length, shape });
const BUILT_IN = read('rules/data/shapes.txt')
  .split('\n\n')
  .map((entry) => entry.split('\n'));

test('a pointer picks nothing in a gap, by a tap or by a drag', () => {
  const cup = board('#.#', '###');
  expect(targetAt({ x: 1.5, y: 0 }, cup)).toBeNull();
  expect(strokeTarget({ x: 1, y: 0 }, { x: 2, y: 0 }, cup)).toBeNull();
  expect(targetAt({ x: 1.5, y: 1 }, cup)).toEqual({
    line: { column: 1, row: 1, direction: 'across' },
  });
  expect(targetAt({ x: 2, y: 0 }, board('#.', '##'))).toBeNull();
});

test('the arrow keys reach every dot, even of a board in pieces', () => {
  const arrows = [
    { x: 1, y: 0 },
    { x: -1, y: 0 },
    { x: 0, y: 1 },
    { x: 0, y: -1 },
  ];
  for (const [name, ...rows] of [...BUILT_IN, ['apart', '#....', '.....', '.....', '....#']]) {
    const dots = dotsOf(board(...rows));
    const reached = new Set([JSON.stringify(dots[0])]);
    for (const dot of reached)
      for (const arrow of arrows)
        reached.add(JSON.stringify(nextDot(board(...rows), JSON.parse(dot), arrow)));
    expect(reached, name).toEqual(new Set(dots.map((dot) => JSON.stringify(dot))));
  }
});

test('every built-in shape has a name, and every sticker a picture', () => {
  expect(BUILT_IN.filter(([name]) => !english[`shape.${name}`])).toEqual([]);
  const lands = read('app/data/journey.txt').split('\nland ').slice(1);
  const stickers = lands
    .flatMap((land) => land.trim().split('\n').slice(1))
    .map((row) => row.split(' ')[1]);
  expect(stickers.filter((sticker) => pictures.has(sticker))).toHaveLength(64);
});
