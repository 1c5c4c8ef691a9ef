import type { Line, Size } from '../backend';
import { distance, lineBetween, nearestDot, sameLine, type Point } from './geometry';
import { dragOrigin, strokeTarget, targetAt, type Target } from './picking';

/** The same line again within this time is a double click, not a second try. */
const DOUBLE_CLICK_MS = 700;

/** Turns points on the board and key presses into a preview, and then a chosen line. */
export class Pen {
  /** The first of two dots. */
  held = $state.raw<Point | null>(null);
  /** The keyboard's dot, while the keyboard is in use. */
  cursor = $state.raw<Point | null>(null);
  #pointer = $state.raw<Point | null>(null);
  #pressedAt = $state.raw<Point | null>(null);
  #resting: Point;
  #chosen: { line: Line; time: number } | null = null;
  #size: Size;
  #choose: (line: Line) => void;

  constructor(size: Size, choose: (line: Line) => void) {
    this.#size = size;
    this.#choose = choose;
    this.#resting = { x: 0, y: 0 };
  }

  /** What letting go, or Enter, would act on. */
  readonly target: Target | null = $derived.by(() => {
    let target: Target | null = null;
    if (this.cursor) target = { dot: this.cursor };
    else if (this.#pointer && this.#pressedAt)
      target = strokeTarget(this.#pressedAt, this.#pointer, this.#size);
    else if (this.#pointer) target = targetAt(this.#pointer, this.#size);
    const line = target?.dot && this.held && lineBetween(this.held, target.dot);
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
    this.#pressedAt = point;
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
    if (!this.cursor && !draw) return this.showCursor();
    const from = this.held ?? this.cursor ?? this.#resting;
    const to = nearestDot({ x: from.x + direction.x, y: from.y + direction.y }, this.#size);
    this.cursor = this.#resting = to;
    const line = draw && lineBetween(from, to);
    if (line) this.#pick(line);
  }

  enter(): void {
    if (this.cursor) this.#act();
    else this.showCursor();
  }

  showCursor(): void {
    this.cursor ??= this.held ?? this.#resting;
  }

  #act(): void {
    const { target, held } = this;
    if (target?.line) this.#pick(target.line);
    else this.held = target && !(held && distance(held, target.dot) === 0) ? target.dot : null;
  }

  #pick(line: Line): void {
    const time = performance.now();
    const repeated =
      this.#chosen &&
      sameLine(this.#chosen.line, line) &&
      time - this.#chosen.time < DOUBLE_CLICK_MS;
    this.held = null;
    this.#chosen = { line, time };
    this.#resting = this.cursor ?? { x: line.column, y: line.row };
    if (!repeated) this.#choose(line);
  }

  /** After a take-back, the same line at once is meant. */
  forgetLastLine(): void {
    this.#chosen = null;
  }
}
