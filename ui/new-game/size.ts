import { LIMITS } from '../backend';

/** Arabic, Persian and Chinese keyboards type digits of their own. These are their zeros. */
const ZEROS = [0x660, 0x6f0, 0xff10];

export function inLatinDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, (digit) => {
    const values = ZEROS.map((zero) => digit.charCodeAt(0) - zero);
    return String(values.find((value) => value >= 0 && value <= 9) ?? digit);
  });
}

/** The boxes along a side with this many dots, as typed; null if no board has that many. */
export function boxesFromDots(typed: string): number | null {
  const digits = inLatinDigits(typed).trim();
  const boxes = /^\d+$/.test(digits) ? Number(digits) - 1 : NaN;
  return boxes >= LIMITS.minBoxes && boxes <= LIMITS.maxBoxes ? boxes : null;
}
