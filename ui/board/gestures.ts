// One finger or the main button draws. Two fingers, another button or the wheel move the board.

import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { Camera } from './camera.svelte';
import { distance, type Point } from './geometry';
import { DOUBLE_CLICK_MS, type Pen } from './pen.svelte';

const WHEEL_LINE_PIXELS = 32;
const WHEEL_PIXELS_TO_DOUBLE = 240;

const SAME_PLACE_PIXELS = 16;
const ZOOM_TO_AIM = 4;

/** Pixels a box below which nobody can aim. A mouse needs fewer, since it shows a preview first. */
const AIMABLE = { mouse: 4, other: 22 };

// A button over the board can vanish between the two halves of a double click.
let lastButtonClick: MouseEvent | undefined;
addEventListener(
  'click',
  (event) => (lastButtonClick = (event.target as Element).closest('button') ? event : undefined),
  true,
);

function finishesDoubleClick(press: PointerEvent): boolean {
  if (!lastButtonClick || press.timeStamp - lastButtonClick.timeStamp > DOUBLE_CLICK_MS)
    return false;
  return distance(press, lastButtonClick) < SAME_PLACE_PIXELS;
}

export function gestures(
  pen: Pen,
  camera: Camera,
  canZoom: () => boolean,
): Attachment<HTMLElement> {
  return (board) => {
    const pressed = new Map<number, Point>();
    // Stays on until every finger has lifted, so the last one can't draw.
    let panning = false;
    let lastSeen: Point | undefined;

    function pixel(event: MouseEvent): Point {
      const { left, top } = board.getBoundingClientRect();
      return { x: event.clientX - left, y: event.clientY - top };
    }

    function canAim({ pointerType }: PointerEvent): boolean {
      return !canZoom() || camera.scale >= AIMABLE[pointerType === 'mouse' ? 'mouse' : 'other'];
    }

    function down(event: PointerEvent): void {
      // A first finger means no others are down, even if the news of their lifting was lost.
      if (event.isPrimary) pressed.clear();
      board.setPointerCapture(event.pointerId);
      pressed.set(event.pointerId, pixel(event));
      panning = pressed.size > 1 || event.button !== 0;
      if (panning) pen.cancel();
      else if (canAim(event) && !finishesDoubleClick(event))
        pen.press(camera.toBoard(pixel(event)));
    }

    function move(event: PointerEvent): void {
      const [before, now] = [pressed.get(event.pointerId), pixel(event)];
      // WebKit reports a resting mouse again after each repaint, which must not end keyboard play.
      const resting = distance(lastSeen ?? now, now) === 0;
      lastSeen = now;
      if (resting && pen.cursor) return;
      if (!panning) return pen.moveTo(camera.toBoard(now));
      if (!before) return;
      pressed.set(event.pointerId, now);
      const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
      camera.pan((now.x - before.x) / pressed.size, (now.y - before.y) / pressed.size);
      if (!other || !canZoom()) return;
      const between = { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 };
      camera.zoom(distance(now, other) / Math.max(distance(before, other), 1), between);
    }

    function up(event: PointerEvent): void {
      if (event.type === 'pointercancel') pen.cancel();
      else if (!panning && canAim(event)) pen.release(camera.toBoard(pixel(event)));
      else if (!panning) camera.zoom(ZOOM_TO_AIM, pixel(event));
      if (event.pointerType === 'touch') pen.moveTo(null);
      pressed.delete(event.pointerId);
      panning &&= pressed.size > 0;
    }

    function wheel(event: WheelEvent): void {
      if (!canZoom() || pressed.size > 0) return;
      event.preventDefault();
      const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS;
      const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
      if (event.ctrlKey || event.metaKey)
        camera.zoom(2 ** (-dy / WHEEL_PIXELS_TO_DOUBLE), pixel(event));
      else if (event.shiftKey) camera.pan(-dx - dy, 0);
      else camera.pan(-dx, -dy);
      pen.moveTo(camera.toBoard(pixel(event)));
    }

    /** On a Mac, a trackpad's pinch gives no wheel events. Its scale counts from its start. */
    let pinchedTo = 1;
    function pinch(event: Event): void {
      const gesture = event as PointerEvent & { scale: number };
      if (event.type === 'gesturechange' && canZoom() && pressed.size === 0)
        camera.zoom(gesture.scale / pinchedTo, pixel(gesture));
      pinchedTo = gesture.scale;
    }

    const removers = [
      on(board, 'gesturestart', pinch),
      on(board, 'gesturechange', pinch),
      on(board, 'pointerdown', down),
      on(board, 'pointermove', move),
      on(board, 'pointerup', up),
      on(board, 'pointercancel', up),
      on(board, 'pointerleave', () => pen.moveTo(null)),
      on(board, 'wheel', wheel, { passive: false }),
    ];
    return () => removers.forEach((remove) => remove());
  };
}
