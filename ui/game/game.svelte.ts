import type { GameState, Seat, Setup, StateChanged, GameStatus, Turn } from '../backend';
import { Drawing } from '../board/drawing.svelte';
import { afterPaint } from '../core/afterPaint';
import { playersOf, type Player } from '../core/players';

/** One game, as the backend last described it. */
export class Game {
  readonly id: number;
  readonly setup: Setup;
  /** Under the names of the records that the game goes to. */
  readonly seats: Seat[];
  readonly isPractice: boolean;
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
    this.seats = state.seats;
    this.isPractice = state.practice;
    this.players = $derived(playersOf(state.seats));
    this.drawing = new Drawing(boxes, state.moves, state.status.lastTurnStart, variant);
    this.status = $state.raw(state.status);
    this.shown = $state.raw(state.status);
  }

  get turn(): Turn {
    return { game: this.id, moveCount: this.status.moveCount };
  }

  get people(): number {
    return this.players.filter((player) => !player.computer).length;
  }

  /** For each seat, whether it is a person for whom the game does not count. */
  get guests(): boolean[] {
    return this.seats.map((seat) => !seat.computer && typeof seat.profile !== 'number');
  }

  /** The profiles that the screen speaks to: the person to move, or else all the people. */
  get addressed(): (number | null)[] {
    const mover = this.seats[this.shown.turn ?? -1];
    const people = mover && !mover.computer ? [mover] : this.seats.filter((seat) => !seat.computer);
    return people.map((seat) => seat.profile ?? null);
  }

  get isPersonsTurn(): boolean {
    return this.status.turn !== null && !this.players[this.status.turn]?.computer;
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
