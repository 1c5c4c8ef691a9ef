import { getContext, setContext } from 'svelte';

const KEY = Symbol();

export function provideInView(isInView: () => boolean): void {
  setContext(KEY, isInView);
}

/** Tells whether the caller's page is the one on top. Whatever is on no page is always in view. */
export function inView(): () => boolean {
  return getContext<(() => boolean) | undefined>(KEY) ?? (() => true);
}
