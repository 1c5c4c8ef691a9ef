<!-- Who was ahead under best play: the first player above the middle, the second below. -->
<script lang="ts">
  import type { Margin } from '../backend';
  import { speakOf } from '../core/players';
  import { t } from '../text';
  import type { GameReview } from './review.svelte';

  const { review }: { review: GameReview } = $props();

  const total = $derived(review.played.moves.length);
  const margins = $derived(review.played.moves.map((_, index) => review.results[index]?.after));
  const tallest = $derived(
    margins.reduce((most, margin) => Math.max(most, Math.abs(margin?.boxes ?? 0)), 2),
  );

  const unproved = $derived(margins.findLastIndex((margin) => !margin?.proved) + 1);

  function bars(include: (margin: Margin) => boolean): string {
    return margins
      .map((margin, index) =>
        margin && include(margin) ? `M${index} 0v${-margin.boxes / tallest}h1V0z` : '',
      )
      .join('');
  }

  const place = (count: number): string => `${(Math.max(count - 0.5, 0) / total) * 100}%`;
</script>

<div class="scaled">
  <div class="graph">
    <svg viewBox="0 -1.1 {total} 2.2" preserveAspectRatio="none" aria-hidden="true">
      <rect class="unproved" y="-1.1" width={unproved} height="2.2" />
      {#each [1, -1] as side, seat (side)}
        <g data-colour={review.players[seat]?.colour}>
          <path d={bars(({ boxes, proved }) => proved && boxes * side > 0)} />
          <path class="guess" d={bars(({ boxes, proved }) => !proved && boxes * side > 0)} />
        </g>
      {/each}
      <path class="middle" d="M0 0H{total}" />
    </svg>
    {#each review.players.length === 2 ? review.players : [] as player, seat (seat)}
      <small class="soft ellipsis" style:inset-block={seat === 0 ? '0 auto' : 'auto 0'}>
        {t('review.ahead', speakOf(player))}
      </small>
    {/each}
    {#each review.moments as { index } (index)}<i
        class="moment"
        style:inset-inline-start={place(index + 1)}
      ></i>{/each}
    <i class="cursor" style:inset-inline-start={place(review.at)}></i>
    <input
      type="range"
      min="0"
      max={total}
      aria-label={t('review.graph')}
      title={t('review.graph')}
      value={review.at}
      oninput={(event) => review.show(event.currentTarget.valueAsNumber)}
    />
  </div>
  {#if review.players.length === 2}
    <div class="scale soft" title={t('review.scale')} aria-hidden="true">
      <span>{tallest}</span><span>0</span><span>{tallest}</span>
    </div>
  {/if}
</div>

<style>
  .scaled {
    display: flex;
    flex: none;
    gap: 0.2rem;
    height: clamp(2rem, 18cqh - 0.5rem, 4rem);
    border: 0.25rem solid var(--paper);
    border-radius: 0.65rem;
    background: var(--paper);
  }

  .graph {
    position: relative;
    flex: 1;
  }

  .scale {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    font-size: min(0.72rem, 3.6cqh);
    font-weight: 700;
    line-height: 1;
    text-align: end;
    direction: ltr;
  }

  svg,
  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
  }

  :global([dir='rtl']) svg {
    scale: -1 1;
  }

  input {
    opacity: 0;
    cursor: pointer;
  }

  .graph:focus-within {
    outline: 0.19rem solid var(--focus);
  }

  path {
    fill: var(--player);
  }

  .unproved {
    fill: var(--edge);
    fill-opacity: 0.4;
  }

  .guess {
    fill-opacity: 0.3;
  }

  .middle {
    stroke: var(--edge-strong);
    vector-effect: non-scaling-stroke;
  }

  small {
    position: absolute;
    inset-inline-start: 0;
    padding: 0 0.25rem;
    border-radius: 0.3rem;
    background: var(--paper);
    max-width: 45%;
    font-size: min(0.75rem, 4.2cqh);
    line-height: 1.2;
  }

  i {
    position: absolute;
  }

  .cursor {
    inset-block: 0;
    width: 0.13rem;
    background: var(--ink);
  }

  .moment {
    top: calc(50% - 0.3rem);
    width: 0.6rem;
    margin-inline-start: -0.3rem;
    height: 0.6rem;
    border: 0.1rem solid var(--paper);
    border-radius: 50%;
    background: var(--ink);
  }
</style>
