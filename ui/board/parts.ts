import type { Line } from '../backend';
import type { Camera } from './camera.svelte';
import type { Pen } from './pen.svelte';

/** What a board lends to other ways of reading and playing it. */
export interface BoardParts {
  board: SVGSVGElement | undefined;
  camera: Camera;
  pen: Pen;
  /** Picks a line as a click would. Resolves to false if it is refused. */
  choose: (line: Line) => Promise<boolean>;
}
