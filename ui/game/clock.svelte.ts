import { commands } from '../backend';
import { screen } from '../core/screen.svelte';
import { play } from '../sound/sounds';
import { t } from '../text';
import type { Game } from './game.svelte';

/** After this many in a row, the players have probably left the table. */
const MOST_TIME_OUTS = 3;
const HURRY_SECONDS = 3;

/** Each game keeps its clock, so that a visit to another page buys no time. */
const clocks = new WeakMap<Game, Clock>();

/**
 * Counts down a person's time for a line. It waits until someone draws one, and rests while the
 * board is covered or the window is in the background.
 */
export class Clock {
  #game: Game;
  #spent = $state.raw({ moveCount: 0, seconds: 0 });
  #timeOuts = $state(MOST_TIME_OUTS);

  private constructor(game: Game) {
    this.#game = game;
  }

  static of(game: Game): Clock {
    const clock = clocks.get(game) ?? new Clock(game);
    clocks.set(game, clock);
    return clock;
  }

  /** Whole seconds; null without a clock, and at the end. */
  get left(): number | null {
    const { setup, shown } = this.#game;
    const spent = this.#spent.moveCount === shown.moveCount ? this.#spent.seconds : 0;
    return setup.clock && shown.turn !== null ? setup.clock - spent : null;
  }

  get isRunning(): boolean {
    return this.left !== null && this.#timeOuts < MOST_TIME_OUTS && this.#game.isPersonsTurn;
  }

  get isLate(): boolean {
    return this.isRunning && (this.left ?? 0) <= HURRY_SECONDS;
  }

  /** A person has drawn a line. */
  wind(): void {
    this.#timeOuts = 0;
  }

  tick(): void {
    const { left } = this;
    if (!left || screen.isCovered || !document.hasFocus()) return;
    const { setup, shown, turn } = this.#game;
    this.#spent = { moveCount: shown.moveCount, seconds: (setup.clock ?? 0) - left + 1 };
    if (left - 1 === HURRY_SECONDS) play('hurry');
    if (left > 1) return;
    this.#timeOuts++;
    void commands.timeUp(turn).then((outcome) => {
      this.#spent = { moveCount: 0, seconds: 0 };
      if (screen.accept(outcome)) screen.say(t('clock.ranOut'));
    });
  }
}
