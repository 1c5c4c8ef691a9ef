import type { Who } from '../backend';

/** Who is being picked to take part. */
export class Choice {
  chosen: Who[];
  /** A guest's name that is typed but not yet added. */
  typed = $state('');

  constructor(chosen: Who[] = []) {
    this.chosen = $state.raw(chosen);
  }

  /** A name that is only typed counts too, since people forget to add it. */
  get all(): Who[] {
    return this.typed.trim() ? [...this.chosen, { kind: 'guest', name: this.typed }] : this.chosen;
  }
}
