import { commands } from '../backend';
import { family } from '../core/family.svelte';

export function listExercises(
  profile: number | null = family.learner?.id ?? null,
): ReturnType<typeof commands.listExercises> {
  const now = new Date();
  return commands.listExercises(profile, {
    year: now.getFullYear(),
    month: now.getMonth() + 1,
    day: now.getDate(),
  });
}
