/** Every line of a square board, in an order that is shuffled but the same for the same seed. */
export function shuffledLines(boxes, seed = 1889) {
  const letter = (index) => String.fromCharCode(97 + index);
  const name = (x, y) => `${x < 26 ? '' : letter(Math.floor(x / 26) - 1)}${letter(x % 26)}${y + 1}`;
  const lines = [];
  for (let y = 0; y <= boxes; y++) {
    for (let x = 0; x <= boxes; x++) {
      if (x < boxes) lines.push(`${name(x, y)}-${name(x + 1, y)}`);
      if (y < boxes) lines.push(`${name(x, y)}-${name(x, y + 1)}`);
    }
  }
  const keyed = lines.map((line) => [(seed = (seed * 48271) % 2147483647), line]);
  return keyed.sort(([a], [b]) => a - b).map(([, line]) => line);
}
