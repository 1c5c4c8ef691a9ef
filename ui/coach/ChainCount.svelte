<!-- Who wants an odd or an even number of long chains, and how the count stands.
     Only a count that is settled gets a tick. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { Overview } from '../backend';
  import type { Player } from '../core/players';
  import { t } from '../text';

  /** `overview` is missing while it is being worked out, or is not this player's to see. */
  const { overview, players }: { overview: Overview | undefined; players: Player[] } = $props();
  const count = $derived(overview?.count);
</script>

<div class="count">
  {#if count}
    <b>{t('count.chains', { count: count.longChains, settled: count.settled })}</b>
    {#each count.wants as parity, seat (seat)}
      {const player = $derived(players[seat])}
      <span class={['side', { favoured: count.control === seat }]} data-colour={player?.colour}>
        <span class="ellipsis">
          {t('count.wants', { you: !!player?.isYou, name: player?.shortName ?? '', parity })}
        </span>
        {#if count.control === seat}<Check aria-label={t('count.favoured')} />{/if}
      </span>
    {/each}
  {:else if overview && overview.insight !== 'full'}
    <b>{t('count.otherRules')}</b>
  {/if}
</div>

<style>
  .count {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 0.15rem 0.3rem;
    min-height: 3.4em;
    font-size: clamp(0.68rem, 3vh, 0.85rem);
    text-align: center;
  }

  b {
    flex-basis: 100%;
  }

  .side {
    display: flex;
    flex: auto;
    min-width: 0;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
    padding: 0 0.4em;
    border: 0.1rem solid var(--player);
    border-radius: 1rem;
  }

  .favoured {
    background: var(--player);
    color: var(--on-player);
  }
</style>
