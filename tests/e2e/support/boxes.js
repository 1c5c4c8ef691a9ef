// Measures a page with a board. Both engines run this same function.

/**
 * Runs in the page, and lists what is wrong. `whole` has a selector for each thing that must be in
 * view, with how many there must be. The board and the buttons always must.
 */
export async function layoutFaults(whole) {
  await document.fonts.ready;
  for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);

  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const SLACK = 1.5;

  const within = (inner, outer) =>
    inner.left >= outer.left - SLACK &&
    inner.top >= outer.top - SLACK &&
    inner.right <= outer.right + SLACK &&
    inner.bottom <= outer.bottom + SLACK;

  function clipper(element) {
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
      const { overflow, contain } = getComputedStyle(outer);
      const clips = overflow !== 'visible' || /strict|paint/.test(contain);
      if (clips && !within(box(element), box(outer))) return outer;
    }
  }

  function cover(element) {
    const { left, top, width, height } = box(element);
    // A note's title flows around the marks in its corner.
    const own = element.closest('.words') ?? element;
    const shares = [0.15, 0.5, 0.85];
    return shares
      .flatMap((x) => shares.map((y) => [left + x * width, top + y * height]))
      .map(([x, y]) => document.elementFromPoint(x, y))
      .find((found) => !own.contains(found) && !found?.contains(own));
  }

  function checkInView(name, element) {
    const { width, height } = box(element);
    const other = clipper(element) ?? cover(element);
    if (Math.min(width, height) < 4) faults.push(`${name} has no size`);
    else if (other) faults.push(`${name} is cut or covered by ${other.className || other.tagName}`);
  }

  for (const [selector, count] of Object.entries({ '#board': 1, ...whole })) {
    const found = all(selector);
    if (found.length !== count) faults.push(`${selector}: ${found.length} in place of ${count}`);
    found.forEach((element) => checkInView(selector, element));
  }

  for (const button of all('.header button, .actions button, .stage button')) {
    const name = button.ariaLabel ?? button.textContent;
    checkInView(name, button);
    if (Math.min(box(button).width, box(button).height) < 24) faults.push(`${name} is too small`);
  }

  for (const words of all('h1, .headline, .actions .label')) {
    const lostLine = words.scrollHeight - words.clientHeight > 0.6 * rem;
    if (lostLine || words.scrollWidth > words.clientWidth + SLACK)
      faults.push(`“${words.textContent.trim() || words.dataset.short}” is cut short`);
  }

  const side = Math.min(...all('.stage').flatMap((stage) => [box(stage).width, box(stage).height]));
  const grid = Math.max(...all('#board').flatMap((board) => [box(board).width, box(board).height]));
  const smallest = 0.38 * Math.min(innerWidth, innerHeight);
  if (side < smallest || grid < 0.8 * smallest) faults.push(`the board is only ${grid} pixels`);

  const gap = (a, b) => Math.max(a.left - b.right, b.left - a.right);
  for (const score of all('.panel .score')) {
    const own = gap(box(score), box(score.parentElement.querySelector('.name')));
    const strays = all('.panel li .token').some(
      (token) =>
        !score.parentElement.contains(token) &&
        Math.abs(box(token).top - box(score).top) < box(token).height / 2 &&
        gap(box(score), box(token)) < own &&
        !score.parentElement.querySelector('.games, .crown, .gift'),
    );
    if (strays) faults.push('a score is nearer another player than its own name');
    if (!within(box(score), box(score.parentElement))) faults.push('a score overflows its card');
  }

  // The words of a note may scroll, but its start is in view, with room to read.
  for (const words of all('.note .words')) {
    const room = words.clientHeight / parseFloat(getComputedStyle(words).lineHeight);
    if (words.scrollHeight > words.clientHeight + SLACK && room < 2)
      faults.push(`a note has room for ${room.toFixed(1)} lines`);
  }
  if (all('html, body, main, .panel').some(({ scrollTop }) => scrollTop > 0))
    faults.push('the page has scrolled');
  return faults;
}
