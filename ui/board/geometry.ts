// Board coordinates: the dot of column c and row r is at (c, r).

import type { Line, Size, Square } from '../backend';

export interface Point {
  x: number;
  y: number;
}

export function ends({ column, row, direction }: Line): [Point, Point] {
  const across = direction === 'across';
  return [
    { x: column, y: row },
    { x: across ? column + 1 : column, y: across ? row : row + 1 },
  ];
}

export function middle(line: Line): Point {
  const [start, end] = ends(line);
  return { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
}

export function centre({ column, row }: Square): Point {
  return { x: column + 0.5, y: row + 0.5 };
}

export function sides({ column, row }: Square): Line[] {
  return [
    { column, row, direction: 'across' },
    { column, row, direction: 'down' },
    { column: column + 1, row, direction: 'down' },
    { column, row: row + 1, direction: 'across' },
  ];
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function nearestDot(point: Point, size: Size): Point {
  return {
    x: clamp(Math.round(point.x), 0, size.columns),
    y: clamp(Math.round(point.y), 0, size.rows),
  };
}

export function distanceToLine(point: Point, line: Line): number {
  const [start, end] = ends(line);
  return distance(point, { x: clamp(point.x, start.x, end.x), y: clamp(point.y, start.y, end.y) });
}

/** The line that joins two dots, if they are next to each other. */
export function lineBetween(a: Point, b: Point): Line | null {
  if (distance(a, b) !== 1) return null;
  return {
    column: Math.min(a.x, b.x),
    row: Math.min(a.y, b.y),
    direction: a.y === b.y ? 'across' : 'down',
  };
}

export function neighbours({ x, y }: Point): Point[] {
  return [
    { x: x - 1, y },
    { x: x + 1, y },
    { x, y: y - 1 },
    { x, y: y + 1 },
  ];
}

export function sameLine(a: Line, b: Line): boolean {
  return a.column === b.column && a.row === b.row && a.direction === b.direction;
}

export function linePath({ column, row, direction }: Line): string {
  return `M${column} ${row}${direction === 'across' ? 'h' : 'v'}1`;
}

/** A line with a slight waver, which its place decides, so that it always looks the same. */
export function wobblyPath({ column, row, direction }: Line): string {
  const sway = (salt: number): string =>
    (Math.sin(column * 12.9 + row * 78.2 + salt) * 0.05).toFixed(3);
  const curve =
    direction === 'across' ? `.3 ${sway(1)} .7 ${sway(3)} 1 0` : `${sway(5)} .3 ${sway(9)} .7 0 1`;
  return `M${column} ${row}c${curve}`;
}

/** A line turned about its middle by this share of a right angle; all the way, it is a string. */
export function turnedPath(line: Line, share: number): string {
  const angle = ((line.direction === 'down' ? 1 : 0) + share) * (Math.PI / 2);
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
  const { x, y } = middle(line);
  return `M${(x - dx / 2).toFixed(3)} ${(y - dy / 2).toFixed(3)}l${dx.toFixed(3)} ${dy.toFixed(3)}`;
}

/** A rounded tile that leaves a gap to the box's four lines. */
export function boxPath({ column, row }: Square): string {
  return `M${column}.26 ${row}.14h.48q.12 0 .12.12v.48q0 .12-.12.12h-.48q-.12 0-.12-.12v-.48q0-.12.12-.12z`;
}

/** The width and height of the hole in each seat's plain boxes, which are too small for initials. */
const HOLES = [
  [0, 0],
  [0.36, 0.36],
  [1, 0.24],
  [0.24, 1],
];

/** Much quicker to paint than `boxPath`, for boxes a few pixels wide. */
export function plainBoxPath({ column, row, player }: Square & { player: number }): string {
  const [width = 0, height = 0] = HOLES[player] ?? [];
  const hole = `m${(1 - width) / 2} ${(1 - height) / 2}v${height}h${width}v${-height}z`;
  return `M${column} ${row}h1v1h-1z${width > 0 ? hole : ''}`;
}

/** Strokes of no length, which round caps turn into dots. */
export function dotsPath(dots: Point[]): string {
  return dots.map(({ x, y }) => `M${x} ${y}h0`).join('');
}
