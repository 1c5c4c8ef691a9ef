<script lang="ts">
  import { untrack } from 'svelte';
  import { commands } from '../backend';
  import { listExercises } from '../coach/catalogue';
  import { lessonText } from '../coach/wording';
  import { asked } from '../core/asked.svelte';
  import { screen } from '../core/screen.svelte';
  import { t } from '../text';
  import Exercise from './Exercise.svelte';
  import { showsCount } from './lessons';
  import PracticeLinks from './PracticeLinks.svelte';

  /** Without `firstStep`, it starts at the first step not yet done. */
  const { id, firstStep }: { id: string; firstStep?: number } = $props();

  const catalogue = asked(listExercises);
  const lessons = $derived(catalogue.answer?.lessons ?? []);
  const index = $derived(lessons.findIndex((lesson) => lesson.id === id));
  const solved = $derived(lessons[index]?.solved ?? []);
  const isListed = $derived(index >= 0);
  let step = $derived(firstStep ?? (isListed ? untrack(firstUnsolved) : 0));
  const exercise = $derived({ kind: 'lesson' as const, id, step });
  const opened = asked(() => (isListed ? commands.openExercise(exercise) : null));

  const isLastStep = $derived(step + 1 === solved.length);
  const following = $derived(lessons[index + 1]);

  function firstUnsolved(): number {
    return Math.max(solved.indexOf(false), 0);
  }

  function onnext(): void {
    if (!isLastStep) step++;
    else if (following) screen.replace({ name: 'lesson', id: following.id });
    else screen.back();
  }
</script>

{#snippet onward()}
  {#if lessons[index]}<PracticeLinks lesson={lessons[index]} />{/if}
{/snippet}

{#if opened.answer}
  <Exercise
    id={exercise}
    opened={opened.answer}
    showsCount={showsCount(id)}
    words={{
      title: lessonText(id, 'title'),
      heading: t('learn.step', { number: step + 1, total: solved.length }),
      task: lessonText(id, `${step}.task`),
      done: lessonText(id, `${step}.done`),
      next: t(!isLastStep ? 'learn.next' : following ? 'learn.nextLesson' : 'learn.finish'),
    }}
    onprevious={step > 0 ? () => step-- : undefined}
    onward={isLastStep ? onward : undefined}
    {onnext}
  />
{/if}
