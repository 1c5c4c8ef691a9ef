/** The pictures that anyone may choose for their boxes. */
// prettier-ignore
export const SYMBOLS = [
  '🦊', '🐼', '🐸', '🦄', '🐙', '🦖', '🐝', '🐶', '🐯', '🐨',
  '🐵', '🐧', '🤖', '🚀', '⚽', '🌈', '⭐', '🌸', '🍕', '🍓',
];
