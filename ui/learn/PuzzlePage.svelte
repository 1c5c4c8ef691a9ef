<script lang="ts">
  import { commands } from '../backend';
  import { listExercises } from '../coach/catalogue';
  import { asked } from '../core/asked.svelte';
  import { screen } from '../core/screen.svelte';
  import { t } from '../text';
  import { bookmark, nextUnsolved } from './bookmark.svelte';
  import Exercise from './Exercise.svelte';

  const { id }: { id: string } = $props();

  const catalogue = asked(listExercises);
  const isEnding = $derived(!!catalogue.answer?.endings.some((ending) => ending.id === id));
  const exercise = $derived({ kind: isEnding ? ('ending' as const) : ('puzzle' as const), id });
  const isListed = $derived(!!catalogue.answer);
  const opened = asked(() => (isListed ? commands.openExercise(exercise) : null));
  const puzzles = $derived(catalogue.answer?.[isEnding ? 'endings' : 'puzzles'] ?? []);
  const index = $derived(puzzles.findIndex((puzzle) => puzzle.id === id));
  const puzzle = $derived(puzzles[index]);
  const following = $derived(nextUnsolved(puzzles, index));

  $effect(() => {
    if (puzzle && id !== catalogue.answer?.daily) bookmark.puzzle = id;
  });
</script>

{#if opened.answer && puzzle}
  <Exercise
    id={exercise}
    opened={opened.answer}
    lesson={puzzle.lesson}
    words={{
      title:
        id === catalogue.answer?.daily
          ? t('puzzle.daily')
          : t(isEnding ? 'ending.number' : 'puzzle.number', { number: index + 1 }),
      heading: t(`puzzle.${puzzle.difficulty}`),
      task: t(isEnding ? 'journey.endingTask' : 'puzzle.task'),
      done: isEnding
        ? t('journey.endingDone')
        : t('puzzle.done', { theme: t(`puzzle.theme.${puzzle.theme}`) }),
      next: t(!following ? 'learn.finish' : isEnding ? 'learn.next' : 'puzzle.next'),
    }}
    onnext={() =>
      following ? screen.replace({ name: 'puzzle', id: following.id }) : screen.back()}
  />
{/if}
