import { commands, onStateChanged, type GameState, type StateChanged } from '../backend';
import { Game } from './game.svelte';

/** Keeps up with the backend's game: by its events while they come in order, else by asking. */
export class LiveGame {
  game: Game;
  #revision: number;
  #query: () => Promise<GameState>;
  /** Events that came while a query was under way; null when none is. */
  #held: StateChanged[] | null = null;

  constructor(state: GameState, query: () => Promise<GameState>) {
    this.game = $state.raw(new Game(state));
    this.#revision = state.revision;
    this.#query = query;
  }

  hear(event: StateChanged): void {
    if (this.#held) {
      this.#held.push(event);
    } else if (event.revision === this.#revision + 1 && event.change.kind !== 'replaced') {
      this.#revision = event.revision;
      this.game.apply(event);
    } else if (event.revision > this.#revision) {
      void this.#catchUp();
    }
  }

  async #catchUp(): Promise<void> {
    const held: StateChanged[] = [];
    this.#held = held;
    try {
      const state = await this.#query();
      this.game = new Game(state);
      this.#revision = state.revision;
    } finally {
      this.#held = null;
    }
    held.forEach((event) => this.hear(event));
  }
}

async function queryGame(): Promise<GameState> {
  const outcome = await commands.queryGame();
  if (outcome.status === 'error') throw new Error(outcome.error.kind);
  return outcome.data;
}

export async function followGame(): Promise<LiveGame> {
  const early: StateChanged[] = [];
  let hear = (event: StateChanged): unknown => early.push(event);
  // Listen first: a change between the query and the listening would be lost.
  await onStateChanged((event) => hear(event));
  const live = new LiveGame(await queryGame(), queryGame);
  hear = (event) => live.hear(event);
  early.forEach(hear);
  return live;
}
