// What a pointer means. Where two readings are about equally likely, it means nothing.

import type { Line, Size } from '../backend';
import { clamp, distance, distanceToLine, nearestDot, type Point } from './geometry';
import { hasDot, hasLine, lineOn } from './shape';

// All in units of the distance between two dots.
const ON_DOT = 0.2;
const NEAR_DOT = 0.36;
const NEAR_LINE = 0.38;
const CLEARLY_NEARER = 0.1;
const DRAG_START = 0.55;
const DRAG_END = 1.5;

export type Target = { line: Line; dot?: never } | { dot: Point; line?: never };

export function targetAt(point: Point, size: Size): Target | null {
  const target = targetOnGrid(point, size);
  if (!target) return null;
  return (target.line ? hasLine(size, target.line) : hasDot(size, target.dot)) ? target : null;
}

function targetOnGrid(point: Point, size: Size): Target | null {
  const dot = nearestDot(point, size);
  const fromDot = distance(point, dot);
  if (fromDot <= ON_DOT) return { dot };

  const column = clamp(Math.floor(point.x), 0, size.columns - 1);
  const row = clamp(Math.floor(point.y), 0, size.rows - 1);
  const across: Line = { column, row: dot.y, direction: 'across' };
  const down: Line = { column: dot.x, row, direction: 'down' };
  const [toAcross, toDown] = [distanceToLine(point, across), distanceToLine(point, down)];
  if (Math.abs(toAcross - toDown) < CLEARLY_NEARER) return fromDot <= NEAR_DOT ? { dot } : null;
  if (Math.min(toAcross, toDown) > NEAR_LINE) return null;
  return { line: toAcross < toDown ? across : down };
}

/** The dot that a drag from this point would start at. */
export function dragOrigin(point: Point, size: Size): Point | null {
  const dot = nearestDot(point, size);
  return distance(point, dot) <= NEAR_DOT && hasDot(size, dot) ? dot : null;
}

function draggedLine(origin: Point, point: Point, size: Size): Line | null {
  const [dx, dy] = [Math.abs(point.x - origin.x), Math.abs(point.y - origin.y)];
  const [along, aside] = [Math.max(dx, dy), Math.min(dx, dy)];
  if (along < DRAG_START || along > DRAG_END || aside > NEAR_LINE) return null;
  const step =
    dx > dy
      ? { x: origin.x + Math.sign(point.x - origin.x), y: origin.y }
      : { x: origin.x, y: origin.y + Math.sign(point.y - origin.y) };
  return lineOn(size, origin, step);
}

/** What a press at `from` means if it is let go at `to`. Sliding away cancels it. */
export function strokeTarget(from: Point, to: Point, size: Size): Target | null {
  const origin = dragOrigin(from, size);
  const dragged = origin && draggedLine(origin, to, size);
  if (dragged) return { line: dragged };
  const pressed = targetAt(from, size);
  if (pressed?.line) return distanceToLine(to, pressed.line) <= NEAR_LINE ? pressed : null;
  return pressed && distance(to, pressed.dot) <= NEAR_DOT ? pressed : null;
}
