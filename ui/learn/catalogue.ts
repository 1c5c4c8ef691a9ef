import { commands, type PuzzleEntry } from '../backend';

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
  return [...puzzles.slice(after + 1), ...puzzles.slice(0, after)].find(({ solved }) => !solved);
}
