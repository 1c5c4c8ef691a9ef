<script lang="ts">
  import { describeScores } from '../access/describing';
  import LessonLink from '../coach/LessonLink.svelte';
  import Note from '../coach/Note.svelte';
  import { factTitle, wordLead } from '../coach/wording';
  import { t } from '../text';
  import type { GameReview } from './review.svelte';
  import { wordMove, wordRetry } from './wording';

  const { review }: { review: GameReview } = $props();
  const { detour, current, players, working } = $derived(review);
</script>

{#snippet leave(index: number)}
  <button class="button" onclick={() => review.show(index + 1)}>{t('review.backToGame')}</button>
{/snippet}

{#if detour?.kind === 'better'}
  {const { proved, finished, scores } = $derived(detour.play)}
  <Note
    steady
    tone="good"
    title={t('review.follows')}
    text={t('review.followsBody', { proved, finished, scores: describeScores(scores, players) })}
    {proved}
  >
    {@render leave(detour.index)}
  </Note>
{:else if detour}
  {const { attempt, index } = $derived(detour)}
  {const line = $derived(review.timeline.replay.moves[index]?.line)}
  <Note
    steady
    tone={attempt ? (attempt.accepted ? 'good' : 'bad') : 'plain'}
    title={t(attempt?.accepted ? 'learn.right' : 'review.find')}
    text={wordRetry(detour.tried, attempt)}
    proved={attempt?.proved}
  >
    {#if attempt?.accepted && line}
      <button class="button" onclick={() => review.playOut(index, line)}>
        {t('review.follows')}
      </button>
    {/if}
    {@render leave(index)}
  </Note>
{:else if current}
  {const { index, fact, cost, grade, lesson, proved, best, player } = $derived(current)}
  <Note
    steady
    tone={cost > 0 ? 'bad' : grade === 'great' ? 'good' : 'plain'}
    title={fact ? factTitle(fact) : t('review.move', { number: index + 1 })}
    text={review.busy ? t('coach.thinking') : wordMove(current, players[player])}
    proved={fact?.kind === 'hadToOpen' ? undefined : proved}
  >
    {#if cost > 0}
      <button class="button" disabled={working} onclick={() => review.retry(index)}>
        {t('review.tryAgain')}
      </button>
      <button class="button" disabled={working} onclick={() => review.playOut(index, best)}>
        {t('review.better')}
      </button>
    {/if}
    {#if lesson}<LessonLink {lesson} />{/if}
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
