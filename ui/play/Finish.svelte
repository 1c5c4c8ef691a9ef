<!-- The card over the board at the end of a game. -->
<script lang="ts" module>
  /** Coming back from another page is no reason to show the card again. */
  const celebrated = new WeakSet<object>();
</script>

<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import Handshake from '@lucide/svelte/icons/handshake';
  import Repeat from '@lucide/svelte/icons/repeat';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { onMount, untrack } from 'svelte';
  import { playComputer } from '../computer/actions';
  import LevelIcon from '../core/LevelIcon.svelte';
  import { screen } from '../core/screen.svelte';
  import Token from '../core/Token.svelte';
  import { rematch } from '../game/actions';
  import { honoured, type Game } from '../game/game.svelte';
  import { announcement, rematchLabel } from '../game/wording';
  import { review } from '../review/actions';
  import { play } from '../sound/sounds';
  import { t } from '../text';
  import Confetti from './Confetti.svelte';

  const { game }: { game: Game } = $props();

  /** Long enough to see the last box, and for a double click to end before there is a button. */
  const PAUSE_MS = 700;

  /** A larger board is too slow to repaint under falling confetti. */
  const CONFETTI_TILES = 25;

  let shown = $state(false);
  const { headline, detail } = $derived(announcement(game, game.status));
  const winners = $derived(game.players.filter((_, seat) => honoured(game.status).includes(seat)));
  const offer = $derived(game.status.standing ? null : game.status.suggestedLevel);
  const celebrate = $derived(
    game.drawing.tiles.length <= CONFETTI_TILES && winners.some((winner) => !winner.computer),
  );
  const tied = $derived(winners.length > 1);

  onMount(() => {
    if (celebrated.has(game.status)) return;
    const timer = setTimeout(() => {
      celebrated.add(game.status);
      shown = true;
      play('finish');
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  });

  function takeFocus(card: HTMLElement): void {
    if (!untrack(() => screen.isCovered)) card.focus();
  }
</script>

<svelte:window onkeydown={(event) => event.key === 'Escape' && (shown = false)} />

{#if shown}
  <section
    class="finish on-paper"
    data-colour={tied ? 'none' : winners[0]?.colour}
    aria-label={headline}
    tabindex="-1"
    {@attach takeFocus}
  >
    <div class="medal">
      {#if tied}<Handshake />{:else}<Trophy />{/if}
    </div>
    <h2>{headline}</h2>
    <p class="soft">{detail}</p>
    <ol role="list">
      {#each game.players as player, seat (seat)}
        <li><Token {player} />{game.status.scores[seat]}</li>
      {/each}
    </ol>
    <div class="buttons">
      <button class="button primary" onclick={() => rematch(game)}>
        <Repeat />{rematchLabel(game.status)}
      </button>
      {#if offer}
        {const up = $derived(!winners[0]?.computer)}
        <button class="button" onclick={() => playComputer(game, offer)}>
          <LevelIcon level={offer} />
          {t(up ? 'computer.offerUp' : 'computer.offerDown', { name: t(`level.${offer}.name`) })}
        </button>
      {/if}
      <div class="pair">
        <button class="button" onclick={() => review(game.id)}>
          <ChartColumn />{t('review.title')}
        </button>
        <button class="button" onclick={() => (shown = false)}>{t('finish.look')}</button>
      </div>
    </div>
  </section>
  {#if celebrate}<Confetti colours={winners.map((winner) => winner.colour)} />{/if}
{/if}

<style>
  .finish {
    position: absolute;
    top: 50%;
    left: 50%;
    z-index: 2;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.3rem;
    width: min(21rem, 88vw);
    padding: 0 1.25rem 1.2rem;
    border: 0.25rem solid var(--player);
    border-radius: var(--radius-large);
    outline: none;
    background: var(--paper);
    box-shadow: 0 0.5rem 2.5rem var(--veil);
    text-align: center;
    translate: -50% -46%;
    animation:
      pop var(--gentle) var(--spring),
      appear var(--quick);
  }

  .medal {
    display: grid;
    place-content: center;
    width: 5rem;
    height: 5rem;
    margin-top: -2.6rem;
    border: 0.25rem solid var(--paper);
    border-radius: 50%;
    background: var(--player);
    color: var(--on-player);
    font-size: 2rem;
  }

  h2,
  p {
    max-width: 100%;
    max-height: 3.5em;
    overflow: hidden;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 2.1rem;
  }

  ol {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4rem 1.1rem;
    margin: 0.5rem 0 0.7rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    font-size: 1.15rem;
    font-weight: 800;
  }

  .buttons {
    display: grid;
    gap: 0.6rem;
    width: 100%;
  }

  .pair {
    display: flex;
    gap: 0.45rem;
  }

  .pair > * {
    flex: auto;
  }

  /* The board is too small to hold it. */
  @container window (max-height: 41rem) {
    .finish {
      position: fixed;
    }

    h2 {
      font-size: 1.6rem;
    }
  }

  @container window (max-height: 30rem) {
    .finish {
      max-height: calc(100vh - 1rem);
      padding-top: 0.6rem;
      overflow-y: auto;
      translate: -50% -50%;
    }

    .medal {
      display: none;
    }
  }
</style>
