<!-- A knockout's rounds side by side, with a line from each pair to its winner's next game. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Trophy from '@lucide/svelte/icons/trophy';
  import UserX from '@lucide/svelte/icons/user-x';
  import type { Component } from 'svelte';
  import type { Meeting, TournamentView } from '../backend';
  import { t } from '../text';
  import Named from './Named.svelte';
  import { entrant, roundTitle } from './wording';

  const { view }: { view: TournamentView } = $props();

  const { bracket } = $derived(view);
  const rounds = $derived((bracket.at(-1)?.round ?? -1) + 1);
  const middle = ({ row, rows }: Meeting): number => row + rows / 2;
</script>

{#snippet mark(Icon: Component, label: string, kind?: string)}
  <span class={['mark', kind]} role="img" aria-label={label} title={label}><Icon /></span>
{/snippet}

<div class="tree" style:--rounds={rounds}>
  {#each { length: rounds }, round (round)}
    <h3 class="soft" style:grid-column={round + 1}>{roundTitle(view, round)}</h3>
    {#each bracket.filter((it) => it.round === round) as meeting (meeting.row)}
      {const { row, rows, players, winner, away, next } = $derived(meeting)}
      {const target = $derived(next === null ? undefined : bracket[next])}
      <div class="meeting" style:grid-area="{row + 2} / {round + 1} / span {rows}">
        <ul role="list">
          {#each players as player, side (side)}
            {#if player === null}
              <li class="unknown soft">?</li>
            {:else}
              <li class={{ out: away.includes(player) || (winner !== null && player !== winner) }}>
                <Named player={entrant(view, player)} />
                {#if away.includes(player)}
                  {@render mark(UserX, t('cup.absent'))}
                {:else if player === winner && target}
                  {@render mark(Check, t('library.winner'), 'through')}
                {:else if player === winner && view.isOver}
                  {@render mark(Trophy, t('library.winner'), 'champion')}
                {/if}
              </li>
            {/if}
          {/each}
          {#if players.length < 2}
            <li class="unknown soft">{players.length > 0 ? t('cup.bye') : '–'}</li>
          {/if}
        </ul>
        {#if target}
          {const fall = $derived((middle(target) - middle(meeting)) / rows)}
          <i class={{ rises: fall < 0 }} style:--height={Math.abs(fall)}></i>
        {/if}
      </div>
    {/each}
  {/each}
</div>

<style>
  .tree {
    --gap: min(1.2rem, 2vw, 4rem / var(--rounds));
    --stroke: 2px solid var(--edge-strong);
    display: grid;
    grid-template: auto / repeat(var(--rounds), minmax(0, 14em));
    grid-auto-rows: 1fr;
    justify-content: center;
    column-gap: var(--gap);
    font-size: calc(var(--scale, 1) * 1rem);
  }

  h3 {
    position: sticky;
    top: -0.5rem;
    z-index: 1;
    grid-row: 1;
    margin-inline: calc(var(--gap) / -2);
    padding-block: 0.15rem;
    background: var(--paper);
    font-size: min(0.8em, 18vw / var(--rounds));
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
    height: calc(var(--scale, 1) * 2rem);
    padding-inline: 0.25rem;
    font-size: 0.9em;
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
    padding-inline: 0.6em;
    font-weight: 700;
  }

  .mark {
    display: flex;
    flex: none;
    font-size: 0.8em;
  }

  .champion {
    color: var(--trophy);
    font-size: 1em;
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

  /* A narrow pair has two lines for a name and no tick, and the narrowest has only marks. */
  @container (max-width: 9em) {
    li {
      font-size: 0.75em;
    }

    li :global(.ellipsis) {
      max-height: 2.2em;
      line-height: 1.1;
      white-space: normal;
    }

    .through {
      position: absolute;
      clip-path: inset(50%);
    }
  }

  @container (max-width: 4.4em) {
    li {
      justify-content: center;
    }

    li :global(.ellipsis) {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
    }
  }
</style>
