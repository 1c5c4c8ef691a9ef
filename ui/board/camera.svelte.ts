import type { Size } from '../backend';
import { clamp, distance, type Point } from './geometry';

/** Paper around the outer dots, in board units. */
export const MARGIN = 0.55;

// Pixels between two dots.
const COMFORTABLE = 40;
const CLOSEST = 96;
/** Below this, an initial or a mark can't be read. */
export const LEGIBLE = 16;

/** Null while the whole board is in view. */
export type Zoom = { scale: number; centre: Point } | null;

/** Which part of the board is in view, and how large. */
export class Camera {
  width = $state(1);
  height = $state(1);
  #size: Size;
  zoomed: Zoom;

  constructor(size: Size, zoomed: Zoom = null) {
    this.#size = size;
    this.zoomed = $state.raw(zoomed);
  }

  /** The scale at which a whole board fills a space. */
  static fit(size: Size, width: number, height: number): number {
    return Math.min(width / (size.columns + 2 * MARGIN), height / (size.rows + 2 * MARGIN));
  }

  static needsZoom(size: Size, width: number, height: number): boolean {
    return Math.max(size.columns, size.rows) > 6 && Camera.fit(size, width, height) < COMFORTABLE;
  }

  get #fitScale(): number {
    return Camera.fit(this.#size, this.width, this.height);
  }

  /** Pixels between two dots. */
  get scale(): number {
    return Math.max(this.zoomed?.scale ?? 0, this.#fitScale);
  }

  get isZoomed(): boolean {
    return this.scale > this.#fitScale;
  }

  get canZoomIn(): boolean {
    return this.scale < CLOSEST;
  }

  readonly view = $derived.by(() => {
    const [width, height] = [this.width / this.scale, this.height / this.scale];
    const start = (centre: number | undefined, seen: number, boxes: number): number =>
      centre === undefined || seen >= boxes + 2 * MARGIN
        ? (boxes - seen) / 2
        : clamp(centre - seen / 2, -MARGIN, boxes + MARGIN - seen);
    const centre = this.zoomed?.centre;
    return {
      x: start(centre?.x, width, this.#size.columns),
      y: start(centre?.y, height, this.#size.rows),
      width,
      height,
    };
  });

  get #middle(): Point {
    return { x: this.width / 2, y: this.height / 2 };
  }

  /** From pixels within the board's element. */
  toBoard(pixel: Point): Point {
    return { x: this.view.x + pixel.x / this.scale, y: this.view.y + pixel.y / this.scale };
  }

  fit(): void {
    this.zoomed = null;
  }

  /** Zooms so that whatever is under `pixel` stays there. */
  zoom(factor: number, pixel = this.#middle): void {
    const scale = Math.min(this.scale * factor, CLOSEST);
    if (scale <= this.#fitScale * 1.001) return this.fit();
    const fixed = this.toBoard(pixel);
    const centre = {
      x: fixed.x + (this.#middle.x - pixel.x) / scale,
      y: fixed.y + (this.#middle.y - pixel.y) / scale,
    };
    this.zoomed = { scale, centre };
  }

  /** Moves the board by this many pixels. */
  pan(dx: number, dy: number): void {
    if (!this.isZoomed) return;
    const centre = this.toBoard({ x: this.#middle.x - dx, y: this.#middle.y - dy });
    this.zoomed = { scale: this.scale, centre };
  }

  /** The point in view that is nearest to this one. */
  nearestInView({ x, y }: Point): Point {
    const { view } = this;
    return {
      x: clamp(x, Math.ceil(view.x), Math.floor(view.x + view.width)),
      y: clamp(y, Math.ceil(view.y), Math.floor(view.y + view.height)),
    };
  }

  /** Brings the nearest of these places into view, large enough to be seen. */
  lookAt(places: Point[]): void {
    const here = this.toBoard(this.#middle);
    const [centre] = places.toSorted((a, b) => distance(a, here) - distance(b, here));
    if (!centre) return;
    if (this.scale < LEGIBLE) this.zoomed = { scale: COMFORTABLE, centre };
    else this.reveal(centre);
  }

  /** Pans just enough to show a dot and its neighbours. */
  reveal({ x, y }: Point): void {
    const { view, scale } = this;
    const shift = (at: number, start: number, length: number): number =>
      (clamp(at, start + 1.5, start + length - 1.5) - at) * scale;
    const [dx, dy] = [shift(x, view.x, view.width), shift(y, view.y, view.height)];
    if (dx !== 0 || dy !== 0) this.pan(dx, dy);
  }
}
