import { on } from 'svelte/events';

/**
 * For a part that scrolls when it is short of room. While it does, the keyboard can reach it, and
 * it fades at the edge beyond which there is more.
 */
export function scrolls(part: HTMLElement): () => void {
  function update(): void {
    const hidden = part.scrollHeight - part.clientHeight;
    if (hidden > 1) part.tabIndex = 0;
    else part.removeAttribute('tabindex');
    part.toggleAttribute('data-more', hidden - part.scrollTop > 1);
  }
  const resized = new ResizeObserver(update);
  const reworded = new MutationObserver(update);
  resized.observe(part);
  reworded.observe(part, { childList: true, subtree: true });
  const stopListening = on(part, 'scroll', update);
  return () => {
    resized.disconnect();
    reworded.disconnect();
    stopListening();
  };
}
