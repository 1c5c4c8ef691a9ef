import type { Line, Size } from '../backend';
import { distance, ends, sameLine, type Point } from './geometry';
import { dragOrigin, strokeTarget, targetAt, type Target } from './picking';
import { lineOn, nearestDotOn, nextDot } from './shape';

/** The same place again within this time is a double click, not a second try. */
export const DOUBLE_CLICK_MS = 550;

interface Host {
  isPlayable: () => boolean;
  choose: (line: Line) => unknown;
  /** The dot in view that is nearest to this one. */
  inView: (dot: Point) => Point;
}

/** Turns points on the board and key presses into a preview, and then a chosen line. */
export class Pen {
  /** The first of two dots. */
  held = $state.raw<Point | null>(null);
  /** The keyboard's dot, while the keyboard is in use. */
  cursor = $state.raw<Point | null>(null);
  #pointer = $state.raw<Point | null>(null);
  #pressedAt = $state.raw<Point | null>(null);
  /** Where the keyboard's dot comes back. */
  #resting: Point = { x: 0, y: 0 };
  #chosen: { line: Line; byDots: boolean; time: number } | null = null;
  #size: Size;
  #host: Host;

  constructor(size: Size, host: Host) {
    this.#size = size;
    this.#host = host;
  }

  /** What letting go, or Enter, would act on. */
  readonly target: Target | null = $derived.by(() => {
    let target: Target | null = null;
    if (this.cursor) target = { dot: this.cursor };
    else if (this.#pointer && this.#pressedAt)
      target = strokeTarget(this.#pressedAt, this.#pointer, this.#size);
    else if (this.#pointer) target = targetAt(this.#pointer, this.#size);
    const line = target?.dot && this.held && lineOn(this.#size, this.held, target.dot);
    return line ? { line } : target;
  });

  /** The two ends of a drag from a dot that has not reached another. */
  get stretch(): [Point, Point] | null {
    const origin = this.#pressedAt && dragOrigin(this.#pressedAt, this.#size);
    return origin && this.#pointer && !this.target ? [origin, this.#pointer] : null;
  }

  moveTo(point: Point | null): void {
    this.#pointer = point;
    if (point) this.cursor = null;
  }

  press(point: Point): void {
    this.moveTo(point);
    if (this.#host.isPlayable()) this.#pressedAt = point;
  }

  release(point: Point): void {
    if (!this.#pressedAt) return;
    this.moveTo(point);
    this.#act();
    this.#pressedAt = null;
  }

  cancel(): void {
    this.#pressedAt = this.#pointer = this.held = null;
  }

  /** Moves the keyboard's dot, and with `draw` joins it to where it was. */
  step(direction: Point, draw: boolean): void {
    if (!this.cursor) return this.showCursor();
    const from = this.held ?? this.cursor;
    const to = nextDot(this.#size, from, direction);
    this.cursor = this.#resting = to;
    const line = draw && this.#host.isPlayable() && lineOn(this.#size, from, to);
    if (line) this.#pick(line);
  }

  enter(): void {
    if (this.cursor) this.#act();
    else this.showCursor();
  }

  showCursor(): void {
    this.cursor ??= this.held ?? nearestDotOn(this.#size, this.#host.inView(this.#resting));
  }

  /** After any change on the board, a dot that was held belongs to a turn that is over. */
  boardChanged(tookBack: boolean): void {
    this.held = null;
    if (tookBack) this.#chosen = null;
  }

  #act(): void {
    const { target, held } = this;
    if (!this.#host.isPlayable()) return;
    if (target?.line) return this.#pick(target.line);
    const justDrawn = this.cursor ? undefined : this.#justChosen();
    const spent = [
      ...(held ? [held] : []),
      ...(justDrawn && this.#chosen?.byDots ? ends(justDrawn) : []),
    ];
    this.held = target && spent.every((dot) => distance(dot, target.dot) > 0) ? target.dot : null;
  }

  #pick(line: Line): void {
    const justDrawn = this.#justChosen();
    const byDots = this.held !== null;
    this.held = null;
    if (justDrawn && sameLine(justDrawn, line)) return;
    this.#chosen = { line, byDots, time: performance.now() };
    this.#resting = this.cursor ?? { x: line.column, y: line.row };
    this.#host.choose(line);
  }

  #justChosen(): Line | undefined {
    const chosen = this.#chosen;
    return chosen && performance.now() - chosen.time < DOUBLE_CLICK_MS ? chosen.line : undefined;
  }
}
