// The system's own offline voice. Linux's web view has none, so there the backend speaks.

import { commands } from '../backend';
import { IS_LINUX } from '../core/platform';

/** A little slower than usual, for a young listener. */
const RATE = 0.9;
/** A web view may list its voices late, or never say that it has none. */
const VOICES_WAIT_MS = 1000;

async function localVoice(language: string): Promise<SpeechSynthesisVoice | undefined> {
  if (speechSynthesis.getVoices().length === 0) {
    await new Promise((resolve) => {
      speechSynthesis.addEventListener('voiceschanged', resolve, { once: true });
      setTimeout(resolve, VOICES_WAIT_MS);
    });
  }
  // Other voices send the text over the network.
  const voices = speechSynthesis.getVoices().filter(({ localService }) => localService);
  return voices.find(({ lang }) => lang.split(/[-_]/)[0] === language);
}

async function lookForVoice(language: string): Promise<boolean> {
  if (!IS_LINUX) return (await localVoice(language)) !== undefined;
  const outcome = await commands.hasVoice(language);
  return outcome.status === 'ok' && outcome.data;
}

const found = new Map<string, Promise<boolean>>();

/** Looking takes a second, so only a missing voice is looked for again. */
export async function hasVoice(language: string): Promise<boolean> {
  const search = found.get(language) ?? lookForVoice(language);
  found.set(language, search);
  if (!(await search)) found.delete(language);
  return search;
}

let latest: Promise<void> = Promise.resolve();

/** Ends what was being said, and says this. Commands can overtake each other, so they wait in turn. */
export function speak(text: string, language: string): Promise<void> {
  return (latest = latest.then(() => speakNow(text, language)));
}

async function speakNow(text: string, language: string): Promise<void> {
  // This also waits for Speech Dispatcher to start, which drops what it is told meanwhile.
  if (!(await hasVoice(language))) return;
  if (IS_LINUX) return void (await commands.speak(text, language));
  const voice = await localVoice(language);
  speechSynthesis.cancel();
  if (!voice || !text) return;
  const utterance = new SpeechSynthesisUtterance(text);
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: RATE }));
}
