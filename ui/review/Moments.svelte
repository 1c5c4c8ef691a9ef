<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import { factTitle } from '../coach/wording';
  import Token from '../core/Token.svelte';
  import { t } from '../text';
  import type { GameReview } from './review.svelte';

  const { review }: { review: GameReview } = $props();
  const insight = $derived(review.summary?.insight ?? 'full');
</script>

<ol role="list" aria-label={t('review.moments')}>
  {#each review.moments as { index, player, fact } (index)}
    {const who = $derived(review.players[player])}
    <li
      {@attach (item) =>
        void (review.current?.index === index && item.scrollIntoView({ block: 'nearest' }))}
    >
      <button aria-current={review.current?.index === index} onclick={() => review.show(index + 1)}>
        {#if who}<Token player={who} />{/if}
        <span class="ellipsis">{fact && factTitle(fact)}</span>
        {#if review.summary?.decisive === index}
          <span class="flag" title={t('review.decisive')}>
            <Flag aria-label={t('review.decisive')} />
          </span>
        {/if}
        <small class="soft">{index + 1}</small>
      </button>
    </li>
  {:else}
    {#if insight === 'full'}<li class="soft">{t('review.noMoments')}</li>{/if}
  {/each}
  {#if insight !== 'full'}<li class="soft">{t(`review.${insight}`)}</li>{/if}
</ol>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    width: 100%;
    padding: 0.15rem 0.4rem 0.15rem 0.2rem;
    border-radius: 0.6rem;
    outline-offset: -0.15rem;
    font-size: 0.85rem;
    font-weight: 700;
  }

  button:hover,
  button[aria-current='true'] {
    background: var(--paper);
  }

  .flag {
    display: flex;
    color: var(--mark-bad);
  }

  .flag :global(svg) {
    fill: currentColor;
  }

  small {
    margin-inline-start: auto;
  }

  /* A tall window steps through them with the buttons instead. */
  @media (max-aspect-ratio: 11/10) {
    ol {
      display: none;
    }
  }
</style>
