/** Runs once what has changed so far is on screen. One frame's callback comes before its paint. */
export function afterPaint(action: () => unknown): void {
  requestAnimationFrame(() => requestAnimationFrame(action));
}
