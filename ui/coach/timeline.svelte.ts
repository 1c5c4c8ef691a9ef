import type { Line, Move, Replay, Sketch } from '../backend';
import { Drawing } from '../board/drawing.svelte';
import { sameLine } from '../board/geometry';
import { inView } from '../core/inView';

const FIRST_STEP_MS = 550;
const QUICKEST_STEP_MS = 120;

/** The position after `count` moves of a line of play, and then `more` lines. */
export function sketchOf(replay: Replay, count = replay.moves.length, more: Line[] = []): Sketch {
  const { boxes, players, starter, variant, moves } = replay;
  const lines = [...moves.slice(0, count).map(({ line }) => line), ...more];
  return { boxes, players, starter, variant, lines };
}

/** A line of play cut short after `count` moves. */
export function cutAt(replay: Replay, count: number): Replay {
  const next = replay.moves[count];
  if (!next) return replay;
  return { ...replay, moves: replay.moves.slice(0, count), turn: next.player, winners: [] };
}

/** A line of play from the backend, and the place in it that the board shows. */
export class Timeline {
  replay: Replay;
  readonly drawing: Drawing;
  /** The pause before the next move, while the moves are being played out. */
  #wait = $state<number | null>(null);

  constructor(replay: Replay, at = replay.moves.length) {
    this.replay = $state.raw(replay);
    this.drawing = new Drawing(replay.boxes, replay.moves.slice(0, at), at - 1, replay.variant);
  }

  /** How many moves are shown. */
  get at(): number {
    return this.drawing.count;
  }

  get length(): number {
    return this.replay.moves.length;
  }

  get shown(): Move[] {
    return this.replay.moves.slice(0, this.at);
  }

  get turn(): number | null {
    return this.replay.moves[this.at]?.player ?? this.replay.turn;
  }

  get winners(): number[] {
    return this.at === this.length ? this.replay.winners : [];
  }

  get scores(): number[] {
    return Array.from({ length: this.replay.players }, (_, seat) => this.drawing.scoreOf(seat));
  }

  sketch(count = this.at, more: Line[] = []): Sketch {
    return sketchOf(this.replay, count, more);
  }

  goTo(count: number): void {
    this.#wait = null;
    const { drawing } = this;
    if (count < drawing.count) drawing.takeBack(drawing.count - Math.max(count, 0));
    for (const move of this.replay.moves.slice(drawing.count, Math.max(count, 0)))
      drawing.add(move);
    drawing.markFrom(Math.max(drawing.count - 1, 0));
  }

  /** Changes to another line of play on the same board, and shows `count` of its moves. */
  load(replay: Replay, count = replay.moves.length): void {
    const differs = this.shown.findIndex(({ line, player }, index) => {
      const other = replay.moves[index];
      return !other || other.player !== player || !sameLine(other.line, line);
    });
    if (differs >= 0) this.goTo(differs);
    this.replay = replay;
    this.goTo(count);
  }

  /** Shows the remaining moves one by one, ever faster. */
  playOut(wait = FIRST_STEP_MS): void {
    this.#wait = wait;
  }

  /** A page calls this once, so that a play-out runs for as long as that page is in view. */
  runWhileInView(): void {
    const isInView = inView();
    $effect(() => {
      const [wait, at] = [this.#wait, this.at];
      if (wait === null || at === this.length || !isInView()) return;
      const timer = setTimeout(() => {
        this.goTo(at + 1);
        this.playOut(Math.max(wait * 0.93, QUICKEST_STEP_MS));
      }, wait);
      return () => clearTimeout(timer);
    });
  }
}
