import { createHash } from 'node:crypto';

/** Random choices that a seed repeats. */
export class Dice {
  #seed;
  #throws = 0;

  constructor(seed) {
    this.#seed = seed;
  }

  /** From 0 up to 1. */
  share() {
    const hash = createHash('sha256').update(`${this.#seed} ${this.#throws++}`).digest();
    return hash.readUInt32BE() / 2 ** 32;
  }

  chance = (share) => this.share() < share;
  between = (low, high) => low + Math.floor(this.share() * (high - low + 1));
  pick = (list) => list[this.between(0, list.length - 1)];

  weighted(list, weightOf) {
    let left = this.share() * list.reduce((sum, item) => sum + weightOf(item), 0);
    return list.find((item) => (left -= weightOf(item)) < 0) ?? list.at(-1);
  }
}
