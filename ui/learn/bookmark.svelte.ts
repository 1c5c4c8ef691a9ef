import type { PuzzleEntry, Theme } from '../backend';
import { screen } from '../core/screen.svelte';

/** Where the user was in Learn, to come back to after a lesson or a puzzle. */
export const bookmark = $state({ tab: 'journey', theme: null as Theme | null, puzzle: '' });

export function isOfChosenTheme({ theme }: PuzzleEntry): boolean {
  return !bookmark.theme || theme === bookmark.theme;
}

/** The next unsolved puzzle after this one, going round to the start. */
export function nextUnsolved(puzzles: PuzzleEntry[], after: number): PuzzleEntry | undefined {
  return [...puzzles.slice(after + 1), ...puzzles.slice(0, after)].find(
    (puzzle) => !puzzle.solved && isOfChosenTheme(puzzle),
  );
}

export function showJourney(): void {
  bookmark.tab = 'journey';
  screen.visit({ name: 'learn' });
}
