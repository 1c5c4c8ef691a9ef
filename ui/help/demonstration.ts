// The tiny game that shows the rules.

import type { Line, Move, Square } from '../backend';

function move(
  player: number,
  [column, row]: [number, number],
  direction: Line['direction'],
  box?: Square,
): Move {
  return { player, line: { column, row, direction }, boxes: box ? [box] : [] };
}

export const BOARD = { columns: 3, rows: 1 };

export const GAME = [
  move(0, [0, 0], 'across'),
  move(1, [0, 0], 'down'),
  move(0, [2, 0], 'across'),
  move(1, [0, 1], 'across'),
  move(0, [1, 0], 'down', { column: 0, row: 0 }),
  move(0, [3, 0], 'down'),
  move(1, [2, 1], 'across'),
  move(0, [2, 0], 'down', { column: 2, row: 0 }),
  move(0, [1, 0], 'across'),
  move(1, [1, 1], 'across', { column: 1, row: 0 }),
];

/** Each rule is shown once `from` moves have been played, and its picture has `moves` of them. */
export const RULES = [
  { name: 'line', from: 0, moves: 1 },
  { name: 'box', from: 4, moves: 5 },
  { name: 'again', from: 5, moves: 6 },
  { name: 'win', from: 9, moves: GAME.length },
] as const;
