const BROWSER_KEYS = new Set(['r', 'p', 'f', 'g', 'u']);

/** Turns off what belongs to a browser: reloading, printing, its menu and zooming the page. */
export function actAsAnApp(): void {
  addEventListener('contextmenu', (event) => {
    if (!(event.target as Element).matches('input[type=text], textarea')) event.preventDefault();
  });
  addEventListener('keydown', (event) => {
    const withModifier = event.ctrlKey || event.metaKey;
    if (event.key === 'F5' || (withModifier && BROWSER_KEYS.has(event.key.toLowerCase()))) {
      event.preventDefault();
    }
  });
  addEventListener('wheel', (event) => event.ctrlKey && event.preventDefault(), { passive: false });
  addEventListener('gesturestart', (event) => event.preventDefault());
}
