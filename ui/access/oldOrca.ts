// Tells an Orca from before version 47 what it would miss: live regions, and a new page or dialog.

import { commands } from '../backend';
import { IS_LINUX } from '../core/platform';

const LIVE = '[aria-live], [role=status], [role=alert]';
/** A move changes several regions, which are told together. */
const GATHER_MS = 120;

let news: Element[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;

function tell(): void {
  const shown = news.filter((it) => it.isConnected && !it.closest('[aria-hidden=true], button'));
  const outermost = shown.filter(
    (it) => !shown.some((other) => other !== it && other.contains(it)),
  );
  const texts = new Set(outermost.map(spokenText).filter(Boolean));
  [news, timer] = [[], undefined];
  if (texts.size > 0) void commands.announce([...texts].join(' '));
}

/** Its headings and paragraphs, each ended so that the voice pauses. */
function spokenText(element: Element): string {
  const parts = [...element.querySelectorAll('h1, h2, p')];
  return (parts.length > 0 ? parts : [element])
    .map((part) => part.textContent.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .map((text) => (/\p{P}$/u.test(text) ? text : `${text}.`))
    .join(' ');
}

function note(element: Element): void {
  news.push(element);
  timer ??= setTimeout(tell, GATHER_MS);
}

function noteAdded(node: Node): void {
  if (!(node instanceof Element)) return;
  if (node.closest(LIVE)) note(node);
  else node.querySelectorAll(LIVE).forEach(note);
}

function listen(): void {
  new MutationObserver((changes) =>
    changes.forEach(({ addedNodes }) => addedNodes.forEach(noteAdded)),
  ).observe(document.body, { childList: true, subtree: true });
  addEventListener('focusin', ({ target }) => {
    if (target instanceof Element && target.matches('h1')) note(target);
  });
}

/** Whoever uses a screen reader uses keys, so nobody else's launch or play pays for this. */
export function helpOldOrca(): void {
  async function start(): Promise<void> {
    const answer = await commands.hasOldOrca();
    if (answer.status === 'ok' && answer.data) listen();
  }
  if (IS_LINUX) addEventListener('keydown', start, { once: true, capture: true });
}
