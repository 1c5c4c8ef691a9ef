<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { LibraryEntry } from '../backend';
  import Picture from '../board/Picture.svelte';
  import { playersOf } from '../core/players';
  import Token from '../core/Token.svelte';
  import { termsOf } from '../game/terms';
  import { sizeText, t } from '../text';
  import { unreadableCause } from '../text/errors';

  const { entry, onBoard }: { entry: LibraryEntry; onBoard?: boolean } = $props();
  const { standing, isWaiting, isPractice, tournament } = $derived(entry);
  const { contents, playedAt } = $derived(entry.latest);
</script>

{#if contents.kind === 'game'}
  {const { setup, moves, scores, linesLeft } = $derived(contents)}
  {const { winners } = $derived(standing ?? contents)}
  {const { series } = $derived(setup)}
  {const isBetweenGames = $derived(linesLeft === 0 && isWaiting)}
  {const players = $derived(playersOf(setup.players))}
  {const dots = $derived({ columns: setup.boxes.columns + 1, rows: setup.boxes.rows + 1 })}
  <span class="thumbnail">
    <Picture size={setup.boxes} variant={setup.variant} {moves} {players} />
  </span>
  <span class="facts">
    <span class="players">
      {#each players as player, seat (seat)}
        <b>
          <small><Token {player} /></small>
          <bdi class="ellipsis">{player.name}</bdi>
          {#if standing}
            <span
              class="wins"
              role="img"
              aria-label={t('match.gamesWon', { count: standing.wins[seat] ?? 0 })}
            >
              <Trophy />{standing.wins[seat]}
            </span>
          {:else}{scores[seat]}{/if}
          {#if winners.length === 1 && winners[0] === seat}
            <span class="crown" role="img" aria-label={t('library.winner')}><Crown /></span>
          {/if}
          <span class="unseen">,</span>
        </b>
      {/each}
    </span>
    <small class="soft">
      {#if tournament}<bdi>{tournament}</bdi> ·{/if}
      {[
        setup.boxes.shape ? sizeText(setup.boxes) : t('size.dots', dots),
        ...(series && linesLeft === 0 ? [t('match.bestOf', { count: series.bestOf })] : []),
        isBetweenGames
          ? t('library.nextGame', { number: (series?.results?.length ?? 0) + 2 })
          : t('library.linesLeft', { count: linesLeft }),
        ...termsOf({ ...setup, series: linesLeft > 0 ? series : null }, players, isPractice),
      ].join(' · ')}
    </small>
    <small class="soft">
      {onBoard ? t('library.onBoard') : t('library.playedAt', { when: playedAt * 60_000 })}
    </small>
  </span>
{:else}
  <span class="thumbnail"><TriangleAlert /></span>
  <span class="facts">
    <b>{t('library.unreadable')}</b>
    <small class="soft">{unreadableCause(contents.cause)}</small>
  </span>
{/if}

<style>
  .thumbnail {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: 5rem;
    height: 5rem;
  }

  .facts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    line-height: 1.25;
  }

  .players {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 0.9rem;
    margin-bottom: 0.2rem;
  }

  b {
    display: flex;
    align-items: center;
    gap: 0.35em;
    max-width: 100%;
  }

  b small {
    display: flex;
    font-size: 0.65rem;
  }

  .wins {
    display: flex;
    align-items: center;
    gap: 0.15em;
  }

  .wins :global(svg) {
    font-size: 0.7em;
  }

  .crown {
    display: flex;
    color: var(--trophy);
    font-size: 0.8rem;
  }

  .crown :global(svg) {
    fill: currentColor;
  }
</style>
