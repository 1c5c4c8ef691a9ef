import { expect, test } from 'vitest';
import { entriesOf } from '../../ui/analysis/moveList';

test('a variation follows the move that it replaces, and may have its own', () => {
  // The main line is 1 2 3. 4 5 replaces 2, and 6 replaces 5.
  const children = [[1], [2, 4], [3], [], [5, 6], [], []];
  const word = (entry) => (entry.node ? `${entry.number}:${entry.node}` : entry);
  expect(entriesOf(children).map(word).join(' ')).toBe('1:1 2:2 ( 2:4 3:5 ( 3:6 ) ) 3:3');
});
