<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import Gift from '@lucide/svelte/icons/gift';
  import Trophy from '@lucide/svelte/icons/trophy';
  import UserRound from '@lucide/svelte/icons/user-round';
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
    /** For each seat, whether to say that the game goes on no record. */
    guests?: boolean[];
    /** Head starts to show in pictures, since a child would otherwise count only the board. */
    gifts?: number[];
    /** They share the panel with a long note, so they are as compact as those of four players. */
    crowded?: boolean;
  }

  const {
    players,
    scores,
    turn,
    winners = [],
    gamesWon = [],
    guests = [],
    gifts = [],
    crowded,
  }: Props = $props();

  const MOST_GIFTS_SHOWN = 4;
</script>

<ol role="list" aria-label={t('score.list')} class={{ crowded: crowded || players.length > 2 }}>
  {#each players as player, seat (seat)}
    {const score = $derived(scores[seat] ?? 0)}
    <li data-colour={player.colour} aria-current={seat === turn}>
      <Token {player} />
      <bdi class="name ellipsis">{player.name}</bdi>
      {#if guests[seat]}
        <small
          class="guest"
          role="img"
          aria-label={t('family.noRecordKept')}
          title={t('family.noRecordKept')}
        >
          <UserRound /><span>{t('family.guest')}</span>
        </small>
      {/if}
      {#if gifts[seat]}
        <small class="gift" aria-hidden="true">
          <Gift />{#each { length: Math.min(gifts[seat], MOST_GIFTS_SHOWN) }}<i></i>{/each}
        </small>
      {/if}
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
    gap: calc(0.6 * var(--panel-gap));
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
    background: color-mix(in srgb, var(--paper) 65%, var(--table));
    font-size: 1.2rem;
  }

  li > :global(:not(.name)) {
    flex: none;
  }

  .crowded li {
    padding-block: 0.1em;
    font-size: 1rem;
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
    padding: 0.1em 0.4em;
    border-radius: 1em;
    background: var(--coin);
    color: var(--on-gold);
    font-size: 0.7em;
    font-weight: 800;
  }

  .gift {
    display: flex;
    align-items: center;
    gap: 0.12em;
    color: var(--player);
    font-size: 0.75em;
  }

  .gift i {
    width: 0.7em;
    height: 0.7em;
    border-radius: 0.15em;
    background: currentColor;
  }

  .guest {
    display: flex;
    align-items: center;
    gap: 0.15em;
    padding: 0.1em 0.45em;
    border: 1px solid var(--edge);
    border-radius: 1em;
    background: var(--paper);
    color: var(--ink-soft);
    font-size: 0.62em;
    font-weight: 800;
  }

  /* Where the name needs the room, it is a badge on the card's corner. */
  .crowded .guest,
  :global(:root:not([data-layout='roomy'])) .guest {
    position: absolute;
    inset-block-end: -0.3em;
    inset-inline-start: -0.3em;
    padding: 0.1em;

    span {
      display: none;
    }
  }

  .score {
    margin-inline-start: auto;
    font-family: var(--font-display);
    font-size: 1.65em;
    font-weight: 600;
    line-height: 1;
  }

  :global(:root:not([data-layout='roomy'])) li {
    gap: 0.3em;
    padding-block: 0.08em;
    padding-inline: 0.1em 0.4em;
    border-width: 0.12rem;
    border-radius: 0.65em;
    font-size: clamp(0.75rem, 3.9vh, 1.1rem);
  }

  /* Side by side, a score keeps close to its own name, and away from the next player's token. */
  :global([data-layout='tall']) ol {
    grid-auto-flow: column;

    li {
      justify-content: center;
    }

    .score {
      margin-inline-start: 0.1em;
    }
  }

  :global([data-layout='tall']) .crowded li {
    font-size: min(1rem, 3.1vw);
  }

  /* In a narrow card, the name gets what little width there is. */
  :global(:is([data-layout='tall'], [data-low])) .crowded .games {
    flex-direction: column;
    gap: 0;
    padding: 0.25em 0.15em 0.1em;
    line-height: 1.1;

    :global(svg) {
      font-size: 0.75em;
    }
  }

  :global(:is([data-layout='tall'], [data-low])) .crowded .crown {
    display: none;
  }

  :global([data-low]) .crowded {
    grid-template-columns: repeat(2, minmax(0, 1fr));

    li {
      justify-content: center;
    }

    .score {
      margin-inline-start: 0;
    }
  }
</style>
