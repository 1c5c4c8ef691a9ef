import type { GameState, Setup, Start, StateChanged, GameStatus, Turn } from '../backend';
import { Drawing } from '../board/drawing.svelte';
import { afterPaint } from '../core/afterPaint';
import { playersOf, type Player } from '../core/players';

/** The winners of the match if this game ended one, or else of the game. */
export function honoured({ winners, standing }: GameStatus): number[] {
  return standing?.winners.length ? standing.winners : winners;
}

/** One game, as the backend last described it. */
export class Game {
  readonly id: number;
  readonly setup: Setup;
  readonly start: Start;
  readonly players: Player[];
  readonly drawing: Drawing;
  status: GameStatus;
  /**
   * The status one paint later, for all that surrounds the board. A web view repaints the whole
   * span between two changes, so a new line that shared its frame with them would be slow to show.
   */
  shown: GameStatus;

  constructor(state: GameState) {
    const { boxes, variant } = state.setup;
    this.id = state.game;
    this.setup = state.setup;
    this.start = state.start;
    this.players = $derived(playersOf(state.setup.players));
    this.drawing = new Drawing(boxes, state.moves, state.status.lastTurnStart, variant);
    this.status = $state.raw(state.status);
    this.shown = $state.raw(state.status);
  }

  get turn(): Turn {
    return { game: this.id, moveCount: this.status.moveCount };
  }

  /** The player to move, or else the only winner. */
  leadingPlayer(status: GameStatus): Player | undefined {
    const winners = honoured(status);
    const seat = status.turn ?? (winners.length === 1 ? winners[0] : undefined);
    return seat === undefined ? undefined : this.players[seat];
  }

  get people(): number {
    return this.players.filter((player) => !player.computer).length;
  }

  get isPersonsTurn(): boolean {
    return this.status.turn !== null && !this.players[this.status.turn]?.computer;
  }

  get hasBegun(): boolean {
    return this.status.moveCount > 0 || this.status.canRedo;
  }

  get isOver(): boolean {
    return this.status.turn === null;
  }

  apply({ change, status }: StateChanged): void {
    if (change.kind === 'played') change.moves.forEach((move) => this.drawing.add(move));
    if (change.kind === 'tookBack') this.drawing.takeBack(change.count);
    this.drawing.markFrom(status.lastTurnStart);
    this.status = status;
    afterPaint(() => (this.shown = this.status));
  }
}
