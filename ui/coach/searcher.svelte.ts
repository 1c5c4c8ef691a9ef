import { getAbortSignal, onDestroy, untrack } from 'svelte';
import { commands, type Outcome } from '../backend';
import { inView } from '../core/inView';
import { screen } from '../core/screen.svelte';

/**
 * A page's use of the coach's engine, which does one search at a time. A search rests while its
 * page is covered, and starts again when the page is back or if another request cut it off.
 */
export class Searcher {
  #search = $state.raw<((signal: AbortSignal) => Promise<void>) | null>(null);
  #giveUp = (): void => {};

  constructor() {
    const isInView = inView();
    $effect(() => {
      const search = isInView() && this.#search;
      const signal = getAbortSignal();
      if (search) untrack(() => void search(signal));
    });
    onDestroy(() => this.#giveUp());
  }

  /** Resolves to undefined if the search fails, is stopped or gives way to the next. */
  run<T>(ask: (signal: AbortSignal) => Promise<Outcome<T>>): Promise<T | undefined> {
    this.#giveUp();
    return new Promise((resolve) => {
      this.#giveUp = () => resolve(undefined);
      this.#search = async (signal) => {
        const outcome = await insist(ask, signal);
        if (signal.aborted) return;
        resolve(screen.accept(outcome) ? outcome.data : undefined);
        this.stop();
      };
    });
  }

  stop(): void {
    this.#giveUp();
    this.#search = null;
  }
}

async function insist<T>(
  ask: (signal: AbortSignal) => Promise<Outcome<T>>,
  signal: AbortSignal,
): Promise<Outcome<T>> {
  const cancel = (): void => void commands.cancelCoach();
  signal.addEventListener('abort', cancel);
  let outcome = await ask(signal);
  while (outcome.status === 'error' && outcome.error.kind === 'stale' && !signal.aborted)
    outcome = await ask(signal);
  signal.removeEventListener('abort', cancel);
  return outcome;
}
