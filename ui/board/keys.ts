import type { Camera } from './camera.svelte';
import type { Point } from './geometry';
import type { Pen } from './pen.svelte';

export const ZOOM_STEP = 1.6;

export const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * Handles a key pressed anywhere in the window. An arrow brings the focus to the board, unless
 * it is in something that has its own use for arrows.
 */
export function boardKey(
  event: KeyboardEvent,
  board: SVGSVGElement,
  pen: Pen | null,
  camera: Camera | null,
): void {
  const focus = event.target as Element;
  const busy =
    document.querySelector('[role=dialog], [role=menu]') ?? focus.closest('input, textarea');
  if (busy || !board.isConnected || event.defaultPrevented || event.altKey) return;
  const withModifier = event.ctrlKey || event.metaKey;
  const arrow = withModifier ? undefined : ARROWS[event.key];

  if (arrow && pen) {
    // Held down, an arrow travels; it must not play for everyone in turn.
    if (!(event.shiftKey && event.repeat)) pen.step(arrow, event.shiftKey);
    board.focus();
  } else if (
    (event.key === 'Enter' || event.key === ' ') &&
    (focus === board || focus === document.body)
  ) {
    if (!event.repeat) pen?.enter();
  } else if (event.key === 'Escape') pen?.cancel();
  else if (event.key === '+' || event.key === '=') camera?.zoom(ZOOM_STEP);
  else if (event.key === '-') camera?.zoom(1 / ZOOM_STEP);
  else if (event.key === '0') camera?.fit();
  else return;

  event.preventDefault();
  if (pen?.cursor) camera?.reveal(pen.cursor);
}
