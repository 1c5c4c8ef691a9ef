import { commands } from '../backend';
import { screen } from '../core/screen.svelte';
import { t } from '../text';
import { wordError } from '../text/errors';
import { boardInView } from './boardInView.svelte';

/** A web view may send no paste event at all for an empty clipboard. */
const PASTE_EVENT_MS = 300;

/** What the paste dialog holds. */
export const draft = $state({ text: '', refusal: '' });

export async function copyGame(): Promise<void> {
  const text = boardInView()
    ?.text()
    .then(
      (outcome) => new Blob([screen.accept(outcome) ? outcome.data : ''], { type: 'text/plain' }),
    );
  if (!text) return;
  // WebKit allows a copy only during the key press or click, so it is promised the text.
  await navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })]);
  screen.say(t('file.copied'));
}

export function askForText(text = '', refusal = ''): void {
  Object.assign(draft, { text, refusal });
  screen.open('paste');
}

/** Gives text to the board in view. The dialog asks what it leaves open, or says why it is refused. */
async function paste(text: string): Promise<void> {
  const board = boardInView();
  const preview = await commands.previewText(text, null, { boxes: null, flip: false, turn: null });
  if (!screen.accept(preview)) return;
  const { size, flip, turn } = preview.data.questions;
  if (size || flip || turn) return askForText(text);
  const refusal = await board?.paste(text);
  if (refusal) askForText(text, wordError(refusal).cause);
}

/**
 * Uses the paste event that the keys are about to cause. No other is heard, since on Linux the
 * middle button, which moves a big board, causes one too.
 */
export function pasteClipboard(): void {
  const timer = setTimeout(() => use(''), PASTE_EVENT_MS);
  addEventListener('paste', onpaste);

  function onpaste(event: ClipboardEvent): void {
    event.preventDefault();
    use(event.clipboardData?.getData('text/plain') ?? '');
  }

  function use(text: string): void {
    clearTimeout(timer);
    removeEventListener('paste', onpaste);
    if (text.trim() === '') askForText();
    else void paste(text);
  }
}
