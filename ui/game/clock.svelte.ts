import { untrack } from 'svelte';
import { screen } from '../app/screen.svelte';
import { commands } from '../backend';
import { t } from '../text';
import type { Game } from './game.svelte';

/** After this many in a row, the players have probably left the table. */
const MOST_TIME_OUTS = 3;

/**
 * Counts down a person's time for a line. It waits until someone draws one, and rests while a
 * dialog is open or the window is in the background.
 */
export class Clock {
  /** Whole seconds; null in a game with no clock. */
  left = $state<number | null>(null);
  #game: () => Game;
  #wound = $state.raw<{ game: Game; timeOuts: number } | null>(null);

  constructor(game: () => Game) {
    this.#game = game;
    const line = $derived(`${game().id} ${game().shown.moveCount}`);
    $effect.pre(() => {
      void line;
      this.left = untrack(() => game().setup.clock ?? null);
    });
    $effect(() => {
      void line;
      if (!this.isRunning) return;
      const timer = setInterval(() => this.#tick(), 1000);
      return () => clearInterval(timer);
    });
  }

  get isRunning(): boolean {
    const [game, wound] = [this.#game(), this.#wound];
    const isWound = wound?.game === game && wound.timeOuts < MOST_TIME_OUTS;
    return !!game.setup.clock && isWound && game.isPersonsTurn;
  }

  /** A person has drawn a line. */
  wind(): void {
    this.#wound = { game: this.#game(), timeOuts: 0 };
  }

  #tick(): void {
    if (!this.left || !this.#wound || screen.isCovered || !document.hasFocus()) return;
    if (--this.left > 0) return;
    this.#wound = { ...this.#wound, timeOuts: this.#wound.timeOuts + 1 };
    void commands.timeUp(this.#game().turn).then((outcome) => {
      if (screen.accept(outcome)) screen.say(t('clock.ranOut'));
    });
  }
}
