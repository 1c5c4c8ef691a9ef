/** Takes a page out of the document. The function returned puts it back, scrolled and focused. */
export function takeOut(page: HTMLElement, focused: HTMLElement | null): () => void {
  const place = page.parentElement;
  const scrolled = [...page.querySelectorAll(':not(svg *)')]
    .map((element) => ({ element, left: element.scrollLeft, top: element.scrollTop }))
    .filter(({ left, top }) => left !== 0 || top !== 0);
  page.remove();
  return () => {
    place?.append(page);
    for (const { element, left, top } of scrolled) element.scrollTo(left, top);
    focused?.focus({ preventScroll: true });
    if (!page.contains(document.activeElement))
      page.querySelector('h1')?.focus({ preventScroll: true });
  };
}
