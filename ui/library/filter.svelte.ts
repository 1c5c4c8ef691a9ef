import type { LibraryQuery, Section } from '../backend';
import { screen } from '../core/screen.svelte';

/** What the library shows. It outlasts the page, to come back to after a review. */
export const filter = $state<LibraryQuery>({ section: 'all', profile: null, page: 0 });

export function openLibrary(section: Section = 'all', profile: number | null = null): void {
  Object.assign(filter, { section, profile, page: 0 });
  screen.visitOnce({ name: 'library' });
}

/** A library that is open under another page comes back as it was left. */
export function showLibrary(): void {
  if (screen.pages.some(({ name }) => name === 'library')) screen.visitOnce({ name: 'library' });
  else openLibrary();
}
