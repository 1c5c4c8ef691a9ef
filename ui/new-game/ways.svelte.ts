import { commands, type Line, type Setup, type Size, type Start, type Variant } from '../backend';
import type { Game } from '../game/game.svelte';

/** The choices under "Ways to play", which begin as those of the game on the board. */
export class Ways {
  start: Start;
  mustTake: boolean;
  misere: boolean;
  /** The seat that is helped, and by how many boxes. */
  helped: number | null;
  headStart: number;
  bestOf: number | null;
  clock: number | null;

  constructor({ start, setup: { variant = {}, series, clock } }: Game) {
    const { handicap = [], mustTake = false, misere = false } = variant;
    const [least, most] = [Math.min(...handicap), Math.max(...handicap)];
    this.start = $state(start);
    this.mustTake = $state(mustTake);
    this.misere = $state(misere);
    this.helped = $state(most > least ? handicap.indexOf(misere ? least : most) : null);
    this.headStart = $state(most > least ? most - least : 2);
    this.bestOf = $state(series?.bestOf ?? null);
    this.clock = $state(clock ?? null);
  }

  get arePlain(): boolean {
    const { start, mustTake, misere, helped, bestOf, clock } = this;
    return start === 'empty' && helped === null && !mustTake && !misere && !bestOf && !clock;
  }

  async setUp(boxes: Size, players: number): Promise<Pick<Setup, 'variant' | 'clock' | 'series'>> {
    const { mustTake, misere, helped, bestOf, clock } = this;
    const count = Math.min(this.headStart, mostHeadStart(boxes));
    // Where boxes count against you, the others are given them.
    const handicap = Array.from({ length: players }, (_, seat) =>
      helped !== null && (seat === helped) !== misere ? count : 0,
    );
    const variant: Variant = {
      drawn: await startLines(boxes, this.start),
      handicap,
      mustTake,
      misere,
    };
    return { variant, clock, series: bestOf ? { bestOf, results: [] } : null };
  }
}

export function mostHeadStart({ columns, rows }: Size): number {
  return Math.min(Math.max(columns * rows - 1, 1), 50);
}

export async function startLines(boxes: Size, start: Start): Promise<Line[]> {
  const outcome = await commands.startLines(boxes, start);
  return outcome.status === 'ok' ? outcome.data : [];
}
