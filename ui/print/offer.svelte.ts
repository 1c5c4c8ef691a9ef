import type { PrintSubject, Words } from '../backend';
import { inView } from '../core/inView';

export type Sheets = [PrintSubject, Words];

/** Something of a page's own that can be printed. */
export interface Handout {
  label: string;
  about?: string;
  sheets: [Sheets, ...Sheets[]];
}

let offered = $state.raw<() => Handout[]>();

export const offer = {
  get handouts(): Handout[] {
    return offered?.() ?? [];
  },
};

/** Print shows these for as long as the calling page is in view. */
export function offerHandouts(handouts: () => Handout[]): void {
  const isInView = inView();
  $effect(() => {
    if (!isInView()) return;
    offered = handouts;
    return () => {
      if (offered === handouts) offered = undefined;
    };
  });
}
