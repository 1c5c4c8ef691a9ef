<script lang="ts">
  import ClipboardCheck from '@lucide/svelte/icons/clipboard-check';
  import Flag from '@lucide/svelte/icons/flag';
  import { scrolls } from '../core/scrolls';
  import Token from '../core/Token.svelte';
  import { t } from '../text';
  import type { GameReview } from './review.svelte';
  import { moveTitle } from './wording';

  const { review }: { review: GameReview } = $props();
  const insight = $derived(review.summary?.insight ?? 'full');
</script>

<ol role="list" aria-label={t('review.moments')} {@attach scrolls}>
  {#if review.hasVerdict}
    <li>
      <button
        aria-current={review.showsVerdict}
        title={t('review.verdict')}
        onclick={() => review.showVerdict()}
      >
        <span class="token"><ClipboardCheck /></span>
        <span class="ellipsis">{t('review.verdict')}</span>
      </button>
    </li>
  {/if}
  {#each review.moments as moment (moment.index)}
    {const { index, player } = $derived(moment)}
    {const who = $derived(review.players[player])}
    {const isShown = $derived(review.current?.index === index && !review.showsVerdict)}
    <li {@attach (item) => void (isShown && item.scrollIntoView({ block: 'nearest' }))}>
      <button
        aria-current={isShown}
        title={moveTitle(moment)}
        onclick={() => review.show(index + 1)}
      >
        {#if who}<Token player={who} />{/if}
        <span class="ellipsis">{moveTitle(moment)}</span>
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
  ol {
    display: grid;
    flex-shrink: 1000000;
    grid-template-columns: repeat(auto-fill, minmax(min(14rem, 100%), 1fr));
    min-height: 3.8rem;
    overflow: hidden auto;
  }

  li.soft {
    grid-column: 1 / -1;
  }

  button {
    position: relative;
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

  button[aria-current='true'] {
    box-shadow: inset 0 0 0 0.1rem var(--edge-strong);
  }

  .token {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.9em;
    height: 1.9em;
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

  /* Short of height, each is only its player and its number, and the note gives its title. */
  @container findings (max-height: 17em) and (max-width: 44em) {
    ol {
      display: flex;
      flex-wrap: wrap;
      gap: 0.15rem;
      min-height: 1.7rem;
    }

    li {
      flex: auto;
    }

    li.soft {
      flex-basis: 100%;
      font-size: 0.8rem;
      line-height: 1.1;
    }

    button {
      justify-content: center;
      gap: 0.1rem;
      min-height: 1.7rem;
      padding: 0 0.1rem;
      background: color-mix(in srgb, var(--paper) 65%, var(--table));
      font-size: min(0.8rem, 5.2cqw);
    }

    .ellipsis {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
    }

    .flag {
      font-size: 0.7em;
    }

    small {
      margin: 0;
      font-size: 1em;
    }
  }
</style>
