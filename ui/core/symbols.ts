/** The mark of a player whom the app knows only as "you", who may be too young for a letter. */
export const YOU = '😊';

/** The pictures that anyone may choose for their boxes. */
// prettier-ignore
export const SYMBOLS = [
  '🦊', '🐼', '🐸', '🦄', '🐙', '🦖', '🐝', '🐶', '🐯', '🐨',
  '🐵', '🐧', '🤖', '🚀', '⚽', '🌈', '⭐', '🌸', '🍕', '🍓',
];
