// Text that shrinks to fit its box. Measuring it would force a layout at every move, so its width
// is estimated, and the class `fitted` works out a size from that.

/** In em, a little more than the display fonts need. */
const WIDTHS: [RegExp, number][] = [
  [/[\p{Mark}\p{Cf}]/u, 0],
  [/\p{Extended_Pictographic}/u, 1.3],
  [/[\u2e80-\ud7af\uff00-\uffef…MW]/u, 1.02],
  [/[mw]/, 0.84],
  [/[\sijlI.,:!¡’']/u, 0.28],
  [/[frt]/, 0.44],
  [/\p{Lu}/u, 0.72],
];
const USUAL_WIDTH = 0.59;

function widthOf(text: string): number {
  const widths = [...text].map(
    (letter) => WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? USUAL_WIDTH,
  );
  return widths.reduce((sum, width) => sum + width, 0);
}

/** The style for an element of class `fitted`: how wide its text is on one line, and on two. */
export function fitted(text: string): string {
  const whole = Math.max(widthOf(text), 1);
  const breaks = [...text.matchAll(/[ \u4e00-\u9fff]/g)].map(({ index }) =>
    Math.max(widthOf(text.slice(0, index)), widthOf(text.slice(index))),
  );
  return `--one-line: ${whole}; --two-lines: ${Math.min(whole, ...breaks)}`;
}
