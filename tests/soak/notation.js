const dot = (column, row) => `${String.fromCharCode(97 + column)}${row + 1}`;

/** As saves write it. */
export function lineName({ column, row, direction }) {
  const end = direction === 'across' ? dot(column + 1, row) : dot(column, row + 1);
  return `${dot(column, row)}-${end}`;
}
