const BROWSER_KEYS = new Set(['r', 'p', 'f', 'g', 'u']);
/** Find again, reload and caret browsing. */
const FUNCTION_KEYS = new Set(['F3', 'F5', 'F7']);

/** Turns off what belongs to a browser: reloading, printing, its menu and zooming the page. */
export function actAsAnApp(): void {
  addEventListener('contextmenu', (event) => {
    if (!(event.target as Element).matches('input[type=text], textarea')) event.preventDefault();
  });
  addEventListener('keydown', (event) => {
    // Both together, with F, fill a Mac's screen.
    const withModifier = event.ctrlKey !== event.metaKey;
    if (
      FUNCTION_KEYS.has(event.key) ||
      (withModifier && BROWSER_KEYS.has(event.key.toLowerCase()))
    ) {
      event.preventDefault();
    }
  });
  addEventListener('wheel', (event) => event.ctrlKey && event.preventDefault(), { passive: false });
  addEventListener('gesturestart', (event) => event.preventDefault());
}

/** A button pressed by keyboard may vanish or be disabled. The focus then goes to the board, or the title. */
export function keepFocus(): void {
  function rescue(): void {
    const lost = document.activeElement?.matches('body, :disabled') ?? true;
    if (lost)
      (document.querySelector<SVGElement>('#board') ?? document.querySelector('h1'))?.focus();
  }
  addEventListener('click', ({ detail }) => {
    // Twice, because a new page may have to wait for the backend.
    if (detail === 0) [60, 400].forEach((wait) => setTimeout(rescue, wait));
  });
}
