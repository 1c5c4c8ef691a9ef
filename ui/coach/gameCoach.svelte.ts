import { commands, type Gift, type Line, type Overview } from '../backend';
import { sameLine } from '../board/geometry';
import { settings } from '../core/settings.svelte';
import type { Game } from '../game/game.svelte';
import { untrack } from 'svelte';
import { asked } from '../core/asked.svelte';
import type { Scene } from '../core/screen.svelte';
import { Hints } from './hints.svelte';

/** The coach during a game. It asks the backend nothing until a hint or a helper is wanted. */
export class GameCoach {
  readonly hints: Hints;
  /** A needless third side that has been picked once, and waits to be picked again. */
  warning = $state.raw<Gift | null>(null);
  #game: () => Game;
  #overview: { readonly answer: Overview | undefined };

  constructor(game: () => Game) {
    this.#game = game;
    this.hints = new Hints(() => commands.askHint({ kind: 'game', turn: game().turn }));
    const position = $derived(`${game().id} ${game().shown.moveCount}`);
    const wanted = $derived(
      this.isAllowed && (settings.now.showSafeLines || settings.now.showChains),
    );
    this.#overview = asked(() => {
      void position;
      return wanted ? untrack(() => this.#askOverview()) : null;
    });
    $effect.pre(() => {
      void position;
      return () => untrack(() => this.#clear());
    });
  }

  /** Whether the player to move may have help. */
  get isAllowed(): boolean {
    const { turn, help } = this.#game().shown;
    return turn !== null && !!help[turn];
  }

  get isSpeaking(): boolean {
    return this.warning !== null || this.hints.hint !== null || this.hints.thinking;
  }

  get overview(): Overview | undefined {
    return this.#overview.answer;
  }

  /** The position on the board, to show why a hint is right. */
  get scene(): Scene {
    const { setup, drawing, players, shown, turn } = this.#game();
    const { boxes, starter, variant = {} } = setup;
    const moves = drawing.moves;
    return {
      start: {
        boxes,
        starter,
        variant,
        moves,
        players: players.length,
        turn: shown.turn,
        winners: shown.winners,
      },
      players: () => this.#game().players,
      subject: { kind: 'game', turn },
    };
  }

  /** True if the line is held back with a warning. */
  async objectsTo(line: Line): Promise<boolean> {
    const warned = this.warning && sameLine(this.warning.line, line);
    if (warned || !this.isAllowed || !settings.now.warnOfThirdSides) return false;
    if (this.hints.recommends(line)) return false;
    const outcome = await this.#askOverview();
    const gifts = outcome.status === 'ok' ? outcome.data.gifts : [];
    this.warning = gifts.find((gift) => gift.needless && sameLine(gift.line, line)) ?? null;
    return this.warning !== null;
  }

  #askOverview(): ReturnType<typeof commands.queryOverview> {
    return commands.queryOverview({ kind: 'game', turn: this.#game().turn });
  }

  #clear(): void {
    this.hints.clear();
    this.warning = null;
  }
}
