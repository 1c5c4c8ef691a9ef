import { commands, type Hint, type Line, type Outcome } from '../backend';
import { centre, middle, sameLine, sides, type Point } from '../board/geometry';
import { screen } from '../core/screen.svelte';
import { hintMarks } from './marks';

/** A hint in two steps: the idea, then the line. */
export class Hints {
  hint = $state.raw<Hint | null>(null);
  thinking = $state(false);
  showsLine = $state(false);
  #ask: () => Promise<Outcome<Hint | null>>;
  #round = 0;

  constructor(ask: () => Promise<Outcome<Hint | null>>) {
    this.#ask = ask;
  }

  /** Where on the board the hint points. */
  readonly places: Point[] = $derived.by(() => {
    if (!this.hint) return [];
    return this.showsLine ? [middle(this.hint.line)] : hintMarks(this.hint).boxes.map(centre);
  });

  /** Whether the hint on show says to give away the boxes that this line gives. */
  recommends(line: Line): boolean {
    const { mark, boxes } = this.hint ? hintMarks(this.hint) : { mark: 'look', boxes: [] };
    return mark === 'give' && boxes.flatMap(sides).some((side) => sameLine(side, line));
  }

  next = async (): Promise<void> => {
    if (this.hint) this.showsLine = true;
    if (this.hint || this.thinking) return;
    const round = this.#round;
    this.thinking = true;
    const outcome = await this.#ask();
    if (round !== this.#round) return;
    this.thinking = false;
    if (screen.accept(outcome)) this.hint = outcome.data;
  };

  /** Both steps at once, for a child who can't read the first. */
  reveal = async (): Promise<void> => {
    await this.next();
    this.showsLine = this.hint !== null;
  };

  clear = (): void => {
    if (this.thinking) void commands.cancelCoach();
    this.#round++;
    this.hint = null;
    this.thinking = this.showsLine = false;
  };
}
