/** How often each thing happened. */
export class Tally {
  #times = new Map();

  add(what, times = 1) {
    this.#times.set(what, this.of(what) + times);
  }

  of = (what) => this.#times.get(what) ?? 0;

  toString = () => [...this.#times].map(([what, times]) => `${what} ${times}`).join(', ');
}

/** Takes the named rounds in turn, and says which one failed. */
export async function takeTurns(count, rounds) {
  const all = Object.entries(rounds);
  for (let index = 0; index < count; index++) {
    const [name, round] = all[index % all.length];
    try {
      await round();
    } catch (cause) {
      throw new Error(`In round ${index + 1}: ${name}.`, { cause });
    }
  }
}
