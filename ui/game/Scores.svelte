<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import Trophy from '@lucide/svelte/icons/trophy';
  import LevelIcon from '../core/LevelIcon.svelte';
  import type { Player } from '../core/players';
  import Token from '../core/Token.svelte';
  import { t } from '../text';

  interface Props {
    players: Player[];
    scores: number[];
    turn: number | null;
    winners?: number[];
    /** In a match. */
    gamesWon?: number[];
  }

  const { players, scores, turn, winners = [], gamesWon = [] }: Props = $props();
</script>

<ol role="list" aria-label={t('score.list')} class={{ crowded: players.length > 2 }}>
  {#each players as player, seat (seat)}
    {const score = $derived(scores[seat] ?? 0)}
    <li data-colour={player.colour} aria-current={seat === turn}>
      <Token {player} />
      <bdi class="name ellipsis">{player.name}</bdi>
      {#if player.computer && gamesWon.length === 0}<span class="level soft">
          <LevelIcon level={player.computer} />
        </span>{/if}
      {#if winners.length === 1 && winners[0] === seat}<span class="crown"><Crown /></span>{/if}
      {#if gamesWon[seat]}
        <small class="games" role="img" aria-label={t('match.gamesWon', { count: gamesWon[seat] })}>
          <Trophy />{gamesWon[seat]}
        </small>
      {/if}
      <span class="score" aria-hidden="true">{score}</span>
      <span class="unseen">{t('score.boxes', { count: score })}</span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    gap: 0.45rem;
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.55em;
    padding-block: 0.35em;
    padding-inline: 0.4em 0.7em;
    border: 0.16rem solid transparent;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--paper) 55%, var(--table));
    font-size: 1.2rem;
  }

  .crowded li {
    padding-block: 0.15em;
    font-size: 1.05rem;
  }

  li[aria-current='true'] {
    border-color: var(--player);
    background: var(--paper);
  }

  .name {
    font-weight: 800;
  }

  .crown {
    display: flex;
    color: var(--trophy);
  }

  .crown :global(svg) {
    fill: currentColor;
  }

  .games {
    display: flex;
    align-items: center;
    gap: 0.15em;
    font-size: 0.75em;
    font-weight: 800;
  }

  .level {
    display: flex;
  }

  .score {
    margin-inline-start: auto;
    font-family: var(--font-display);
    font-size: 1.65em;
    font-weight: 600;
    line-height: 1;
  }

  @media (max-aspect-ratio: 11/10) {
    ol {
      grid-auto-flow: column;
    }

    li,
    .crowded li {
      gap: 0.4em;
      padding-block: 0.15em;
      padding-inline: 0.2em 0.45em;
      font-size: 1rem;
    }
  }

  @container window (max-aspect-ratio: 11/10) and (max-width: 46rem) {
    .crowded .name {
      width: 0;
    }

    .crowded li {
      gap: 0;
      font-size: 0.9rem;
    }

    .crowded :is(.crown, .level) {
      display: none;
    }
  }
</style>
