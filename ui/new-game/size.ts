import { LIMITS } from '../backend';

/** The boxes along a side with this many dots, as typed; null if no board has that many. */
export function boxesFromDots(typed: string): number | null {
  const boxes = /^\s*\d+\s*$/.test(typed) ? Number(typed) - 1 : NaN;
  return boxes >= LIMITS.minBoxes && boxes <= LIMITS.maxBoxes ? boxes : null;
}
