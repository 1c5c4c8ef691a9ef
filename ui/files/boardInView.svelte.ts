import { untrack } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import type { AppError, DialogText, Outcome, Owner, PrintSubject, Size } from '../backend';
import { inView } from '../core/inView';
import type { Player } from '../core/players';

export type Helper = 'showSafeLines' | 'warnOfThirdSides' | 'showChains' | 'showCoins';

/** What Print, Copy, Paste, Save and the coach's menu act on. */
export interface BoardInView {
  boxes: Size;
  players: Player[];
  /** Those that would make a difference here. */
  helpers: Helper[];
  text: () => Promise<Outcome<string>>;
  /** Resolves to the reason if the text is refused. */
  paste: (text: string) => Promise<AppError | null>;
  save: (words: DialogText, saveAs: boolean) => Promise<Outcome<string | null>>;
  toPrint: (owners: Owner[]) => PrintSubject;
  /** For a page with a history of its own. */
  history?: Record<'undo' | 'redo', () => unknown>;
}

const offered = new SvelteSet<() => BoardInView>();

/** Undefined on a page with no board. */
export function boardInView(): BoardInView | undefined {
  return [...offered].at(-1)?.();
}

/** A page with a board calls this once. The offer stands whenever that page is in view. */
export function offerBoard(board: () => BoardInView): void {
  const isInView = inView();
  $effect(() => {
    if (!isInView()) return;
    untrack(() => offered.add(board));
    return () => offered.delete(board);
  });
}
