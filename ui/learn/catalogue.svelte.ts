import { commands, type PuzzleEntry, type Theme } from '../backend';

/** Where the user was in Learn, to come back to after a lesson or a puzzle. */
export const bookmark = $state({ tab: 'lessons', theme: null as Theme | null, puzzle: '' });

export function isOfChosenTheme({ theme }: PuzzleEntry): boolean {
  return !bookmark.theme || theme === bookmark.theme;
}

export function listExercises(): ReturnType<typeof commands.listExercises> {
  const now = new Date();
  return commands.listExercises({
    year: now.getFullYear(),
    month: now.getMonth() + 1,
    day: now.getDate(),
  });
}

/** The next unsolved puzzle after this one, going round to the start. */
export function nextUnsolved(puzzles: PuzzleEntry[], after: number): PuzzleEntry | undefined {
  return [...puzzles.slice(after + 1), ...puzzles.slice(0, after)].find(
    (puzzle) => !puzzle.solved && isOfChosenTheme(puzzle),
  );
}
