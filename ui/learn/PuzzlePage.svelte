<script lang="ts">
  import { commands } from '../backend';
  import { listExercises } from '../coach/catalogue';
  import { asked } from '../core/asked.svelte';
  import { screen } from '../core/screen.svelte';
  import { t } from '../text';
  import { bookmark, nextUnsolved } from './bookmark.svelte';
  import Exercise from './Exercise.svelte';

  const { id }: { id: string } = $props();

  const exercise = $derived({ kind: 'puzzle' as const, id });
  const catalogue = asked(listExercises);
  const opened = asked(() => commands.openExercise(exercise));
  const puzzles = $derived(catalogue.answer?.puzzles ?? []);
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
          : t('puzzle.number', { number: index + 1 }),
      heading: t(`puzzle.${puzzle.difficulty}`),
      task: t('puzzle.task'),
      done: t('puzzle.done', { theme: t(`puzzle.theme.${puzzle.theme}`) }),
      next: t(following ? 'puzzle.next' : 'learn.finish'),
    }}
    onnext={() =>
      following ? screen.replace({ name: 'puzzle', id: following.id }) : screen.back()}
  />
{/if}
