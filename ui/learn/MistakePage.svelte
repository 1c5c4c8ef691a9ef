<!-- A mistake from the learner's own game, as a puzzle. -->
<script lang="ts">
  import { commands } from '../backend';
  import { asked } from '../core/asked.svelte';
  import { family } from '../core/family.svelte';
  import { screen } from '../core/screen.svelte';
  import { t } from '../text';
  import Exercise from './Exercise.svelte';

  const { id }: { id: string } = $props();

  const exercise = $derived({ kind: 'mistake' as const, id });
  const opened = asked(async () => {
    const outcome = await commands.openExercise(exercise);
    // Its game was deleted while this page was covered.
    if (outcome.status === 'error') screen.back();
    return outcome;
  });
  const practice = asked(() => commands.queryPractice(family.learnerId));
  const following = $derived(practice.answer?.mistakes.find((it) => it.exercise.id !== id));

  function task(goal: string): string {
    if (goal === 'takeBoxes' || goal === 'playSafe' || goal === 'giveFewest')
      return t(`mistake.${goal}`);
    return t('mistake.winMost');
  }
</script>

{#if opened.answer}
  <Exercise
    id={exercise}
    opened={opened.answer}
    words={{
      title: t('mistake.title'),
      heading: t('mistake.heading'),
      task: task(opened.answer.goal.kind),
      done: t('mistake.done'),
      next: t(following ? 'learn.next' : 'learn.finish'),
    }}
    onnext={() =>
      following ? screen.replace({ name: 'mistake', id: following.exercise.id }) : screen.back()}
  />
{/if}
