<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { UnfinishedGame } from '../backend';
  import Picture from '../board/Picture.svelte';
  import { playersOf } from '../game/players';
  import { sizeText, t } from '../text';
  import { unreadableCause } from '../text/errors';

  const { game }: { game: UnfinishedGame } = $props();
  const { contents, playedAt } = $derived(game);
</script>

{#if contents.kind === 'game'}
  {const players = $derived(playersOf(contents.setup.players))}
  <span class="thumbnail">
    <Picture size={contents.setup.boxes} moves={contents.moves} {players} />
  </span>
  <span class="facts">
    <span class="players">
      {#each players as player, seat (seat)}
        <b data-colour={player.colour}>
          <bdi class="ellipsis">{player.name}</bdi>
          {contents.scores[seat]}
        </b>
      {/each}
    </span>
    <small class="soft">{sizeText(contents.setup.boxes)}</small>
    <small class="soft">
      {t('continue.linesLeft', { count: contents.linesLeft })}
      {#if playedAt !== null}· {t('continue.playedAt', { when: playedAt * 60_000 })}{/if}
    </small>
  </span>
{:else}
  <span class="thumbnail"><TriangleAlert /></span>
  <span class="facts">
    <b>{t('continue.unreadable')}</b>
    <small class="soft">{unreadableCause(contents.cause)}</small>
  </span>
{/if}

<style>
  .thumbnail {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: 4.5rem;
    height: 4.5rem;
    border-radius: 0.55rem;
    background: var(--paper);
  }

  .facts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .players {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.9rem;
  }

  .players b {
    display: flex;
    align-items: center;
    gap: 0.35em;
    max-width: 100%;
    white-space: nowrap;
  }

  .players b::before {
    content: '';
    flex: none;
    width: 0.75em;
    height: 0.75em;
    border-radius: 0.22em;
    background: var(--player);
  }
</style>
