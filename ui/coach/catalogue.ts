import { commands } from '../backend';
import { family } from '../core/family.svelte';

export function listExercises(): ReturnType<typeof commands.listExercises> {
  const now = new Date();
  return commands.listExercises(family.current?.id ?? null, {
    year: now.getFullYear(),
    month: now.getMonth() + 1,
    day: now.getDate(),
  });
}
