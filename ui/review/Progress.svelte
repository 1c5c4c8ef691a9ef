<script lang="ts">
  import { t } from '../text';
  import type { GameReview } from './review.svelte';

  const { review }: { review: GameReview } = $props();

  const total = $derived(review.played.moves.length);
  const done = $derived(review.results.filter(Boolean).length);
</script>

<div class="progress">
  <label>
    <small>{t(review.working ? 'review.working' : 'review.stopped', { done, total })}</small>
    <progress value={done} max={total}></progress>
  </label>
  {#if review.working}<button class="button" onclick={() => review.stop()}>
      {t('review.stop')}
    </button>{:else}<button class="button" onclick={() => review.run()}>
      {t('review.resume')}
    </button>{/if}
</div>

<style>
  .progress {
    --target: var(--finger, 2rem);
    display: flex;
    align-items: center;
    gap: var(--gap);
  }

  label {
    display: grid;
    flex: 1;
    gap: 0.15rem;
  }
</style>
