<!-- A knockout's rounds side by side, with a line from each pair to its winner's next game. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Meeting, TournamentView } from '../backend';
  import { t } from '../text';
  import Named from './Named.svelte';
  import { entrant } from './wording';

  const { view }: { view: TournamentView } = $props();

  const { bracket } = $derived(view);
  const rounds = $derived((bracket.at(-1)?.round ?? -1) + 1);
  const middle = ({ row, rows }: Meeting): number => row + rows / 2;
</script>

<section>
  <h2>{t('cup.bracket')}</h2>
  <div class="tree" style:--rounds={rounds}>
    {#each { length: rounds }, round (round)}
      {const meetings = $derived(bracket.filter((it) => it.round === round))}
      {const isFinal = $derived(round === rounds - 1 && meetings.length === 1)}
      <h3 class="soft" style:grid-column={round + 1}>
        {isFinal ? t('cup.theFinal') : t('cup.round', { number: round + 1 })}
      </h3>
      {#each meetings as meeting (meeting.row)}
        {const { row, rows, players, winner, next } = $derived(meeting)}
        {const target = $derived(next === null ? undefined : bracket[next])}
        <div class="meeting" style:grid-area="{row + 2} / {round + 1} / span {rows}">
          <ul role="list">
            {#each players as player, side (side)}
              <li class={{ out: winner !== null && player !== winner }}>
                {#if player === null}
                  <span class="unknown soft">?</span>
                {:else}
                  <Named player={entrant(view, player)} />
                {/if}
                {#if winner !== null && player === winner}
                  <span class={['won', { isFinal }]} role="img" aria-label={t('library.winner')}>
                    {#if isFinal}<Trophy />{:else}<Check />{/if}
                  </span>
                {/if}
              </li>
            {/each}
            {#if players.length === 1}<li class="soft"><small>{t('cup.bye')}</small></li>{/if}
          </ul>
          {#if target}
            {const fall = $derived((middle(target) - middle(meeting)) / rows)}
            <i class={{ rises: fall < 0 }} style:--height={Math.abs(fall)}></i>
          {/if}
        </div>
      {/each}
    {/each}
  </div>
</section>

<style>
  section {
    grid-row: span 2;
  }

  h2 {
    font-size: 1.3rem;
    line-height: var(--target);
    text-align: center;
  }

  .tree {
    --gap: min(1.2rem, 2vw, 4rem / var(--rounds));
    --stroke: 2px solid var(--edge-strong);
    display: grid;
    grid-template: auto / repeat(var(--rounds), minmax(0, 14rem));
    grid-auto-rows: 1fr;
    justify-content: center;
    column-gap: var(--gap);
  }

  h3 {
    grid-row: 1;
    font-size: min(0.8rem, 18vw / var(--rounds));
    text-align: center;
  }

  .meeting {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    padding-block: 0.25rem;
  }

  ul {
    container-type: inline-size;
    border: 1px solid var(--edge-strong);
    border-radius: 0.6rem;
  }

  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: 2rem;
    padding-inline: 0.25rem;
    font-size: 0.9rem;
  }

  li + li {
    border-top: 1px solid var(--guide);
  }

  .out {
    color: var(--ink-soft);
  }

  .out :global(bdi) {
    font-weight: 500;
  }

  .out :global(.token) {
    filter: grayscale(1);
  }

  .unknown {
    width: 1.5em;
    font-weight: 800;
    text-align: center;
  }

  .won {
    display: flex;
    flex: none;
    font-size: 0.75rem;
  }

  .isFinal {
    color: var(--trophy);
    font-size: 0.9rem;
  }

  /* Out of this pair, up or down to the level of the next, and into that. */
  i {
    position: absolute;
    inset-inline-start: 100%;
    top: calc(50% - 1px);
    width: calc(var(--gap) / 2 + 1px);
    height: calc(var(--height) * 100% + 2px);
    border-top: var(--stroke);
    border-inline-end: var(--stroke);
  }

  i::after {
    content: '';
    position: absolute;
    inset-inline-start: 100%;
    bottom: 0;
    width: calc(var(--gap) / 2 + 1px);
    border-bottom: var(--stroke);
  }

  i.rises {
    transform: scaleY(-1);
    transform-origin: 0 1px;
  }

  /* A narrow pair does without its tick, and then without its names. */
  @container (max-width: 7rem) {
    li {
      font-size: 0.75rem;
    }

    .won:not(.isFinal) {
      position: absolute;
      clip-path: inset(50%);
    }
  }

  @container (max-width: 3.8rem) {
    li {
      justify-content: center;
    }

    li :global(.ellipsis),
    small {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
    }
  }
</style>
