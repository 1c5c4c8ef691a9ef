import { commands } from '../backend';

export function listExercises(): ReturnType<typeof commands.listExercises> {
  const now = new Date();
  return commands.listExercises({
    year: now.getFullYear(),
    month: now.getMonth() + 1,
    day: now.getDate(),
  });
}
