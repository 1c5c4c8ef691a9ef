<!-- What is special about this game, for as long as it is played. -->
<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer';
  import type { TournamentStatus } from '../backend';
  import Spoken from '../controls/Spoken.svelte';
  import { scrolls } from '../core/scrolls';
  import { tickClock } from '../game/clock';
  import type { Game } from '../game/game.svelte';
  import { termsOf } from '../game/terms';
  import { t } from '../text';

  const { game }: { game: Game } = $props();

  const { stop, tournament } = $derived(game.shown);
  const roundOf = ({ isFinal, round }: TournamentStatus): string =>
    isFinal ? t('cup.theFinal') : t('cup.round', { number: round });
  const terms = $derived([
    ...(stop ? [t(`land.${stop.host}`)] : []),
    ...(tournament ? [`${tournament.name} · ${roundOf(tournament)}`] : []),
    ...termsOf(game.setup, game.players, game.isPractice),
  ]);
  const { clock } = $derived(game.shown);
  /** The move that is being timed, so that each gets whole seconds. */
  const timed = $derived(clock?.isRunning ? game.shown.moveCount : null);

  $effect(() => {
    if (timed === null) return;
    const timer = setInterval(() => tickClock(game), 1000);
    return () => clearInterval(timer);
  });
</script>

{#if terms.length > 0 || clock}
  <ul class="terms gives-first" role="list" aria-label={t('ways.title')} {@attach scrolls}>
    {#if clock}
      <li class={['clock', { running: clock.isRunning, late: clock.isLate }]}>
        <Timer /><span role="timer">{t('clock.seconds', { count: clock.secondsLeft })}</span>
      </li>
    {/if}
    {#each terms as term, index (index)}<li>{term}</li>{/each}
  </ul>
  <div class="unseen" aria-live="assertive">
    {#if clock?.isLate}<Spoken text={t('clock.hurry')} />{/if}
  </div>
{/if}

<style>
  ul {
    --least: 1.65em;
    flex-flow: row wrap;
    justify-content: center;
    gap: 0.3em;
    overflow: hidden auto;
    font-size: clamp(0.75rem, 3vh, 0.9rem);
    font-weight: 800;
  }

  :global([data-layout='tall']) ul {
    max-height: max(3.6em, var(--spare) - 5.5rem);
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 0.15em 0.7em;
    border-radius: 1em;
    background: var(--paper);
  }

  .clock {
    position: sticky;
    top: 0;
    align-self: start;
    justify-content: center;
    min-width: 5.2em;
    color: var(--ink-soft);
  }

  .running {
    background: var(--accent);
    color: var(--on-accent);
  }

  .late {
    background: var(--danger);
    color: var(--paper);
  }
</style>
