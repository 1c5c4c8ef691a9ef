<script lang="ts">
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import type { Component } from 'svelte';
  import type { LibraryEntry } from '../backend';
  import { review } from '../review/actions';
  import { t } from '../text';
  import GameSummary from './GameSummary.svelte';
  import MatchGames from './MatchGames.svelte';

  interface Props extends Record<'onopen' | 'ondelete' | 'onrecover', () => unknown> {
    entry: LibraryEntry;
    onBoard: boolean;
    deleted: boolean;
  }

  const { entry, onBoard, deleted, onopen, ondelete, onrecover }: Props = $props();
  const id = $props.id();
  const { latest: game, earlier, standing } = $derived(entry);
  const isFinished = $derived(game.contents.kind === 'game' && game.contents.linesLeft === 0);
</script>

{#snippet tool(Icon: Component, label: string, act: () => unknown)}
  <!-- The next game slides under the pointer, so the second half of a double click is ignored. -->
  <button
    class="button quiet square soft"
    aria-label={label}
    aria-describedby={id}
    title={label}
    onclick={({ detail }) => detail <= 1 && act()}
  >
    <Icon />
  </button>
{/snippet}

<li>
  {#if deleted}
    <div {id} class="entry"><GameSummary {entry} /></div>
    {@render tool(ArchiveRestore, t('library.recover'), onrecover)}
  {:else}
    <button {id} class="entry" onclick={onopen}><GameSummary {entry} {onBoard} /></button>
    <div class="tools">
      {#if isFinished && !standing}
        {@render tool(ChartColumn, t('review.title'), () => review(game.id))}
      {/if}
      {#if !onBoard}{@render tool(
          Trash2,
          t(standing ? 'library.deleteMatch' : 'library.delete'),
          ondelete,
        )}{/if}
    </div>
    {#if standing && (isFinished || earlier.length > 0)}<MatchGames
        games={[...earlier, game]}
      />{/if}
  {/if}
</li>

<style>
  li {
    --sunken: var(--paper);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    border-radius: var(--radius);
    outline: var(--outline);
    outline-offset: -0.1rem;
    background: var(--paper);
  }

  .entry {
    --outline: none;
    flex: 1 1 0;
    min-width: 0;
    align-self: stretch;
    padding: 0.45rem;
    background: none;
  }

  .tools {
    display: grid;
  }
</style>
