/** A move by its node and its number in the game, or a bracket around a variation. */
export type Entry = { node: number; number: number; depth: number } | '(' | ')';

/** As in a book: each move, then its alternatives in brackets, and then the line goes on. */
export function entriesOf(children: number[][]): Entry[] {
  const entries: Entry[] = [];
  function goOn(from: number, firstNumber: number, depth: number): void {
    for (let [parent, number] = [from, firstNumber]; ; number++) {
      const [node, ...others] = children[parent] ?? [];
      if (node === undefined) return;
      entries.push({ node, number, depth });
      for (const other of others) {
        entries.push('(', { node: other, number, depth: depth + 1 });
        goOn(other, number + 1, depth + 1);
        entries.push(')');
      }
      parent = node;
    }
  }
  goOn(0, 1, 0);
  return entries;
}
