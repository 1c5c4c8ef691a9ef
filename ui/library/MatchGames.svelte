<!-- The finished games of a match, each with its score and a way to its review. -->
<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import type { LibraryGame } from '../backend';
  import { review } from '../review/actions';
  import { t } from '../text';

  const { games }: { games: LibraryGame[] } = $props();
</script>

<div class="games">
  {#each games as { id, contents } (id)}
    {#if contents.kind === 'game' && contents.linesLeft === 0}
      {const number = $derived((contents.setup.series?.results?.length ?? 0) + 1)}
      {const label = $derived(t('library.reviewGame', { number }))}
      {const winner = $derived(contents.winners.length === 1 ? contents.winners[0] : undefined)}
      <button
        class="button quiet"
        title={label}
        data-colour={contents.setup.players[winner ?? -1]?.colour ?? 'none'}
        onclick={() => review(id)}
      >
        <ChartColumn /><span class="unseen">{label}:</span>{contents.scores.join(' – ')}
      </button>
    {/if}
  {/each}
</div>

<style>
  .games {
    display: flex;
    flex: 100%;
    flex-wrap: wrap;
    margin: 0 0.45rem;
    border-top: 1px solid var(--guide);
  }

  .button {
    --target: var(--finger, 2.1rem);
    padding: 0 0.6em;
    font-size: 0.9rem;
  }

  .button :global(svg) {
    color: var(--player);
  }
</style>
