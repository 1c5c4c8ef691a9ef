// Which boxes, lines and dots a board has. A shaped board leaves some of its grid's out.

import type { Line, Size, Square } from '../backend';
import { distance, lineBetween, nearestDot, type Point } from './geometry';

export function hasBox({ columns, rows, shape }: Size, { column, row }: Square): boolean {
  if (shape) return shape[row]?.[column] === '#';
  return column >= 0 && row >= 0 && column < columns && row < rows;
}

export function hasLine(size: Size, { column, row, direction }: Line): boolean {
  const before = direction === 'across' ? { column, row: row - 1 } : { column: column - 1, row };
  return hasBox(size, before) || hasBox(size, { column, row });
}

/** The boxes that have this dot as a corner. The one that it names comes first. */
export function boxesAround(size: Size, { x, y }: Point): Square[] {
  const around = [y, y - 1].flatMap((row) => [x, x - 1].map((column) => ({ column, row })));
  return around.filter((box) => hasBox(size, box));
}

export function hasDot(size: Size, dot: Point): boolean {
  return boxesAround(size, dot).length > 0;
}

export function boxCount({ columns, rows, shape }: Size): number {
  return shape ? shape.join('').replaceAll('.', '').length : columns * rows;
}

export function isSameBoard(a: Size, b: Size): boolean {
  return a.columns === b.columns && a.rows === b.rows && a.shape?.join() === b.shape?.join();
}

/** The board's line between two dots, if it has one. */
export function lineOn(size: Size, a: Point, b: Point): Line | null {
  const line = lineBetween(a, b);
  return line && hasLine(size, line) ? line : null;
}

/** The dots of the grid from one corner to another, row by row. */
export function dotsBetween(from: Point, to: Point): Point[] {
  const run = (first: number, last: number): number[] =>
    Array.from({ length: last - first + 1 }, (_, step) => first + step);
  return run(from.y, to.y).flatMap((y) => run(from.x, to.x).map((x) => ({ x, y })));
}

export function dotsOf(size: Size): Point[] {
  const all = dotsBetween({ x: 0, y: 0 }, { x: size.columns, y: size.rows });
  return all.filter((dot) => hasDot(size, dot));
}

function least(dots: Point[], cost: (dot: Point) => number): Point | undefined {
  return dots.toSorted((a, b) => cost(a) - cost(b))[0];
}

export function nearestDotOn(size: Size, point: Point): Point {
  const dot = nearestDot(point, size);
  return hasDot(size, dot) ? dot : (least(dotsOf(size), (it) => distance(it, dot)) ?? dot);
}

/** Where an arrow key leads: over any gap, and aside if it must, so that every dot can be reached. */
export function nextDot(size: Size, from: Point, direction: Point): Point {
  const straight = nearestDot({ x: from.x + direction.x, y: from.y + direction.y }, size);
  if (hasDot(size, straight)) return straight;
  const ahead = ({ x, y }: Point): number =>
    (x - from.x) * direction.x + (y - from.y) * direction.y;
  const aside = ({ x, y }: Point): number =>
    Math.abs((x - from.x) * direction.y + (y - from.y) * direction.x);
  const beyond = dotsOf(size).filter((dot) => ahead(dot) > 0);
  return least(beyond, (dot) => aside(dot) * (size.columns + size.rows) + ahead(dot)) ?? from;
}
