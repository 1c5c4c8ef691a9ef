import { expect, test } from 'vitest';
import { marks, playersOf } from '../../ui/core/players';

test.each([
  [
    ['ada', 'Ben'],
    ['A', 'B'],
  ],
  [
    ['Ana', 'Abe', 'Mo'],
    ['An', 'Ab', 'M'],
  ],
  [
    ['Sam K.', 'Sam T.'],
    ['SK', 'ST'],
  ],
  [
    ['Al', 'Alf'],
    ['A', 'Af'],
  ],
  [
    ['Ben', 'Zoë', 'ben'],
    ['B1', 'Z', 'B3'],
  ],
  [
    ['👩‍👧 Mia', 'E\u0301mile', '李明', '🇸🇪'],
    ['👩‍👧', 'E\u0301', '李', '🇸🇪'],
  ],
  [
    ['"Jo"', '???'],
    ['J', '?'],
  ],
])('%j are marked %j', (names, expected) => {
  expect(marks(names)).toEqual(expected);
});

test('a player with no name is called by their colour', () => {
  const seats = [
    { name: ' ', colour: 'green' },
    { name: '', colour: 'gold' },
  ];
  expect(playersOf(seats).map(({ name, mark }) => [name, mark])).toEqual([
    ['Green', 'Gr'],
    ['Gold', 'Go'],
  ]);
});
