import { commands, type ExerciseId } from '../backend';
import { family } from '../core/family.svelte';
import type { Page } from '../core/screen.svelte';

export function pageFor(exercise: ExerciseId): Page {
  const { kind, id } = exercise;
  if (kind === 'lesson') return { name: 'lesson', id, step: exercise.step };
  return { name: kind === 'ending' ? 'puzzle' : kind, id };
}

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
