// Two rows of four boxes, each a chain. Ben, who started, has opened the top one.
export const RAILS = 'a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a3-b3 b3-c3 c3-d3 d3-e3';
export const OPENED = `${RAILS} a1-a2`;

/** Ada takes all four and ties, where leaving two would have won 6-2. */
export const GREEDY = `${OPENED} b1-b2 c1-c2 d1-d2 e1-e2 a2-a3 b2-b3 c2-c3 d2-d3 e2-e3`;

/** Every line of a board, in an order with no sense to it. */
export function scrambledGame(columns, rows) {
  const name = (column, row) => String.fromCharCode(97 + column) + (row + 1);
  const lines = [];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      if (column < columns) lines.push(`${name(column, row)}-${name(column + 1, row)}`);
      if (row < rows) lines.push(`${name(column, row)}-${name(column, row + 1)}`);
    }
  }
  const PRIME = 1009;
  return lines.map((_, index) => lines[(index * PRIME + 5) % lines.length]).join(' ');
}
