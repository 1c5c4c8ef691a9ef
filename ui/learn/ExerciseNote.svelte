<!-- What the coach says in an exercise: its task, a hint, or the verdict and how each way ends. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { describeMarks, describeScores } from '../access/describing';
  import HintNote from '../coach/HintNote.svelte';
  import LessonLink from '../coach/LessonLink.svelte';
  import { factMarks } from '../coach/marks';
  import Note from '../coach/Note.svelte';
  import { cutAt } from '../coach/timeline.svelte';
  import WhyButton from '../coach/WhyButton.svelte';
  import { wordFact } from '../coach/wording';
  import type { Player } from '../core/players';
  import type { Scene, WhyQuestion } from '../core/screen.svelte';
  import { t } from '../text';
  import type { Attempt } from './attempt.svelte';

  interface Props {
    attempt: Attempt;
    players: Player[];
    words: { heading: string; task: string; done: string };
    /** What the defence is called in a sentence. */
    other: string;
    /** For a child who can't read, nothing leads away from the stop. */
    isGuided: boolean;
    /** The lesson to offer after a mistake. */
    lesson?: string;
    /** Buttons that lead on, once it is solved. */
    onward?: Snippet;
  }

  const { attempt, players, words, other, isGuided, lesson, onward }: Props = $props();
  const { verdict, playedOut, hints, opened, timeline } = $derived(attempt);

  const ANSWERS = [0, 1, 2, 3, 4];

  const ending = $derived.by(() => {
    if (!playedOut) return '';
    const scores = describeScores(playedOut.scores, players);
    const right = playedOut.rightScores && describeScores(playedOut.rightScores, players);
    return right ? t('learn.bothEnd', { scores, right }) : t('learn.ends', { scores });
  });

  function sceneAfter(lines: number): Scene {
    return {
      start: cutAt(timeline.replay, opened.start.moves.length + lines),
      players: () => players,
    };
  }

  function bothWays(): WhyQuestion {
    if (verdict.kind === 'failed') {
      const { index, line: worse, best: better, fact } = verdict;
      const intro = (): string => wordFact(fact, players[0]);
      return {
        ...sceneAfter(index),
        better,
        worse,
        intro,
        namesCount: 'wanted' in fact,
        marked: factMarks(fact),
      };
    }
    const first = timeline.replay.moves[opened.start.moves.length];
    if (!first) throw new Error('nothing has been played');
    return { ...sceneAfter(0), better: first.line, intro: () => t('why.compare') };
  }
</script>

{#snippet compare()}
  {#if playedOut && !isGuided}<WhyButton label={t('learn.bothWays')} question={bothWays} />{/if}
{/snippet}

{#snippet answers()}
  {#each ANSWERS as answer (answer)}
    <button class="button answer" onclick={() => attempt.count(answer)}>{answer}</button>
  {/each}
{/snippet}

{#if verdict.kind === 'solved'}
  <Note steady tone="good" title={t('learn.right')} text={words.done} detail={ending}>
    {@render compare()}
    {@render onward?.()}
  </Note>
{:else if verdict.kind === 'failed'}
  <Note
    steady
    tone="bad"
    title={t('learn.wrong')}
    text={wordFact(verdict.fact, players[0])}
    detail={ending}
  >
    {@render compare()}
    {#if lesson}<LessonLink {lesson} />{/if}
  </Note>
{:else if verdict.kind === 'miscounted'}
  <Note
    steady
    tone="bad"
    title={t('learn.wrong')}
    text={t('learn.miscounted')}
    children={answers}
  />
{:else if hints.hint}
  <HintNote
    inExercise
    steady
    {hints}
    {other}
    scene={isGuided ? undefined : () => sceneAfter(attempt.played.length)}
  />
{:else}
  <Note
    steady
    title={words.heading}
    text={words.task}
    marks={describeMarks(opened.boxes, opened.lines)}
    children={opened.goal.kind === 'countChains' ? answers : undefined}
  />
{/if}

<style>
  button.answer {
    min-width: 0;
    font-family: var(--font-display);
    font-size: 1.25em;
  }
</style>
