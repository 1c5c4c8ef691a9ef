<script lang="ts">
  import type { Advice, Finding } from '../backend';
  import LessonLink from '../coach/LessonLink.svelte';
  import { factMarks } from '../coach/marks';
  import Note from '../coach/Note.svelte';
  import WhyButton from '../coach/WhyButton.svelte';
  import { lessonText, wordFact, wordLead } from '../coach/wording';
  import { speakOf } from '../core/players';
  import type { WhyQuestion } from '../core/screen.svelte';
  import { t } from '../text';
  import type { GameReview } from './review.svelte';
  import { moveTitle, wordMove, wordVerdict } from './wording';

  const { review }: { review: GameReview } = $props();
  const { current, players, working, summary } = $derived(review);

  /** A loser's advice comes first. The winner of two finds theirs at the moves that it is about. */
  const withVerdict = $derived(
    summary?.advice.slice(0, players.length === 2 ? 1 : undefined) ?? [],
  );
  const withMove = $derived(
    summary?.advice.filter(
      ({ player, lesson }) => player === current?.player && lesson === current.lesson,
    ) ?? [],
  );

  function wordAdvice({ player, lesson, example }: Advice): string {
    const text = lessonText(lesson, 'advice');
    const advice = t('review.practise', { ...speakOf(players[player]), text });
    const isInView = example === null || lesson === current?.lesson;
    return isInView ? advice : `${advice} ${t('review.shownBy', { number: example + 1 })}`;
  }

  function questionOn({ index, line, best, fact, player, cost, lesson }: Finding): WhyQuestion {
    return {
      ...review.sceneBefore(index),
      better: best,
      worse: cost > 0 ? line : undefined,
      intro: () => (fact ? wordFact(fact, players[player]) : ''),
      namesCount: !!fact && 'wanted' in fact,
      lesson: cost > 0 ? lesson : null,
      marked: fact ? factMarks(fact) : undefined,
    };
  }
</script>

{#snippet buttons(finding: Finding | undefined, lesson: string | null | undefined)}
  {#if finding && (finding.cost > 0 || finding.grade === 'great')}
    <WhyButton disabled={working} question={() => questionOn(finding)} />
  {/if}
  {#if finding && finding.cost > 0}
    <button class="button" disabled={working} onclick={() => review.tryAgain(finding.index)}>
      {t('review.tryAgain')}
    </button>
  {/if}
  {#if lesson}<LessonLink {lesson} />{/if}
{/snippet}

{#if review.showsVerdict && summary}
  {const loser = $derived(players[summary.loser ?? current?.player ?? 0])}
  <Note
    steady
    tone="bad"
    title={t('review.whyLost', speakOf(loser))}
    text={wordVerdict(summary, current, players)}
    advice={withVerdict.map(wordAdvice)}
    proved={current?.fact?.kind === 'hadToOpen' ? undefined : current?.proved}
  >
    {@render buttons(current, withVerdict[0]?.lesson)}
  </Note>
{:else if current}
  {const { fact, cost, grade, lesson, proved, player } = $derived(current)}
  <Note
    steady
    tone={cost > 0 ? 'bad' : grade === 'great' ? 'good' : 'plain'}
    title={moveTitle(current)}
    text={wordMove(current, players[player])}
    advice={cost > 0 ? withMove.map(wordAdvice) : []}
    proved={fact?.kind === 'hadToOpen' ? undefined : proved}
  >
    {@render buttons(current, lesson)}
  </Note>
{:else if review.timeline.at === 0}
  {const lead = $derived(review.results[0]?.provedLead)}
  <Note
    steady
    title={t('review.startTitle')}
    text={lead ? wordLead(lead, players) : t('review.start')}
    proved={lead ? true : undefined}
  />
{:else}
  <Note steady text={t('review.unchecked')} />
{/if}
