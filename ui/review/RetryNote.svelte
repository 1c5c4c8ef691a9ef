<!-- What the coach says during another try at a move. -->
<script lang="ts">
  import HintNote from '../coach/HintNote.svelte';
  import type { Hints } from '../coach/hints.svelte';
  import Note from '../coach/Note.svelte';
  import WhyButton from '../coach/WhyButton.svelte';
  import { t } from '../text';
  import type { GameReview, Retry } from './review.svelte';
  import { wordRetry } from './wording';

  const { review, retry, hints }: { review: GameReview; retry: Retry; hints: Hints } = $props();
  const { index, tried, attempt } = $derived(retry);
  const played = $derived(review.played.moves[index]);
  const other = $derived(review.players[((played?.player ?? 0) + 1) % review.players.length]);
</script>

{#if hints.hint || hints.thinking}
  <HintNote steady {hints} other={other?.shortName ?? ''} scene={() => review.sceneBefore(index)} />
{:else}
  <Note
    steady
    tone={attempt ? (attempt.accepted ? 'good' : 'bad') : 'plain'}
    title={t(attempt?.accepted ? 'learn.right' : 'review.find')}
    text={wordRetry(tried, attempt)}
    proved={attempt?.proved}
  >
    {#if attempt?.accepted && tried}
      <WhyButton
        question={() => ({
          ...review.sceneBefore(index),
          better: tried,
          worse: played?.line,
          intro: () => t('why.compare'),
        })}
      />
    {/if}
    <button class="button" onclick={() => review.show(index + 1)}>{t('review.backToGame')}</button>
  </Note>
{/if}
