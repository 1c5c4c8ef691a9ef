import type { GameState, Setup, StateChanged, Status, Turn } from '../backend';
import { Drawing } from '../board/drawing.svelte';
import { playersOf, type Player } from './players';

/** One game, as the backend last described it. */
export class Game {
  readonly id: number;
  readonly setup: Setup;
  readonly players: Player[];
  readonly drawing: Drawing;
  status: Status;

  constructor(state: GameState) {
    this.id = state.game;
    this.setup = state.setup;
    this.players = playersOf(state.setup.players);
    this.drawing = new Drawing(state.setup.boxes, state.moves, state.status.lastTurnStart);
    this.status = $state.raw(state.status);
  }

  get turn(): Turn {
    return { game: this.id, moveCount: this.status.moveCount };
  }

  get mover(): Player | undefined {
    return this.status.turn === null ? undefined : this.players[this.status.turn];
  }

  get isOver(): boolean {
    return this.status.turn === null;
  }

  apply({ change, status }: StateChanged): void {
    if (change.kind === 'played') this.drawing.add(change.played);
    if (change.kind === 'tookBack') this.drawing.removeLast();
    this.drawing.markFrom(status.lastTurnStart);
    this.status = status;
  }
}
