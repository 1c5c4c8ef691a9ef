// Tells an Orca from before version 47 what it would miss: live regions, and a new page or dialog.

import { commands } from '../backend';
import { IS_LINUX } from '../core/platform';

const LIVE = '[aria-live], [role=status], [role=alert]';
const NARRATOR = '.narrator';
const NARRATOR_WAIT_MS = 60;
/** A move changes the turn at once, and is narrated a moment later. They are told together. */
const OTHER_WAIT_MS = 320;

let news: Element[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;
let isNeeded: Promise<boolean>;

const isNarrated = (element: Element): boolean => !!element.closest(NARRATOR);

async function tell(): Promise<void> {
  const shown = news.filter((it) => it.isConnected && !it.closest('[aria-hidden=true], button'));
  const outermost = shown.filter(
    (it) => !shown.some((other) => other !== it && other.contains(it)),
  );
  const movesFirst = outermost.sort((a, b) => Number(isNarrated(b)) - Number(isNarrated(a)));
  const texts = new Set(movesFirst.flatMap(sentences));
  [news, timer] = [[], undefined];
  if (texts.size > 0 && (await isNeeded)) await commands.announce([...texts].join(' '));
}

/** Its headings and paragraphs, each ended so that the voice pauses. */
function sentences(element: Element): string[] {
  const parts = [...element.querySelectorAll('h1, h2, p')];
  return (parts.length > 0 ? parts : [element])
    .map((part) => part.textContent.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .map((text) => (/\p{P}$/u.test(text) ? text : `${text}.`));
}

function note(element: Element): void {
  const isWaitingLong = !news.every(isNarrated);
  news.push(element);
  if (isWaitingLong) return;
  clearTimeout(timer);
  timer = setTimeout(tell, isNarrated(element) ? NARRATOR_WAIT_MS : OTHER_WAIT_MS);
}

function noteAdded(node: Node): void {
  if (!(node instanceof Element)) return;
  if (node.closest(LIVE)) note(node);
  else node.querySelectorAll(LIVE).forEach(note);
}

function noteChange({ type, target, addedNodes }: MutationRecord): void {
  const isReworded = type === 'characterData' || [...addedNodes].some((it) => it instanceof Text);
  const holder = target instanceof Element ? target : target.parentElement;
  if (isReworded && holder?.closest(LIVE)) note(holder);
  addedNodes.forEach(noteAdded);
}

function noteTitle({ target }: FocusEvent): void {
  if (target instanceof Element && target.matches('h1')) note(target);
}

/** It listens while it asks, since the key that starts it has news of its own. */
async function start(): Promise<void> {
  const observer = new MutationObserver((changes) => changes.forEach(noteChange));
  observer.observe(document.body, { childList: true, characterData: true, subtree: true });
  addEventListener('focusin', noteTitle);
  isNeeded = commands.hasOldOrca().then((answer) => answer.status === 'ok' && answer.data);
  if (await isNeeded) return;
  observer.disconnect();
  removeEventListener('focusin', noteTitle);
}

/** Whoever uses a screen reader uses keys, so nobody else's launch or play pays for this. */
export function helpOldOrca(): void {
  if (IS_LINUX) addEventListener('keydown', start, { once: true, capture: true });
}
