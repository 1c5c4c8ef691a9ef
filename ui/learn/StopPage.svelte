<!-- A stop of the journey that is a lesson's step, a puzzle or an ending. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { commands, type StopTask } from '../backend';
  import { lessonText } from '../coach/wording';
  import { asked } from '../core/asked.svelte';
  import { family } from '../core/family.svelte';
  import { screen } from '../core/screen.svelte';
  import { stopTitle } from '../journey/wording';
  import { t } from '../text';
  import Exercise from './Exercise.svelte';
  import { showsCount } from './lessons';

  const { id }: { id: string } = $props();

  const exercise = $derived({ kind: 'stop' as const, id });
  const journey = asked(() => commands.queryJourney(family.learnerId));
  const opened = asked(() => commands.openExercise(exercise));
  const land = $derived(
    journey.answer?.lands.find(({ stops }) => stops.some((it) => it.id === id)),
  );
  const stop = $derived(land?.stops.find((it) => it.id === id));

  function wordsFor(
    task: StopTask,
  ): Pick<ComponentProps<typeof Exercise>['words'], 'task' | 'done'> {
    if (task.kind === 'lesson')
      return {
        task: lessonText(task.id, `${task.step}.task`),
        done: lessonText(task.id, `${task.step}.done`),
      };
    if (task.kind === 'puzzle')
      return {
        task: t('puzzle.task'),
        done: t('puzzle.done', { theme: t(`puzzle.theme.${task.theme}`) }),
      };
    return { task: t('journey.endingTask'), done: t('journey.endingDone') };
  }
</script>

{#if opened.answer && journey.answer && land && stop}
  <Exercise
    id={exercise}
    opened={opened.answer}
    visit={{ host: land.host, symbol: journey.answer.symbol, isGuided: stop.isGuided }}
    showsCount={stop.task.kind === 'lesson' && showsCount(stop.task.id)}
    words={{
      title: t(`land.${land.host}`),
      heading: stopTitle(stop.task),
      next: t('learn.next'),
      ...wordsFor(stop.task),
    }}
    onnext={() => screen.back()}
  />
{/if}
