<!-- The result of a game. It takes the turn sign's place, so the board and the scores stay in view. -->
<script lang="ts" module>
  /** Coming back from another page is no reason to celebrate again. */
  const celebrated = new WeakSet<object>();
</script>

<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import type { Game } from '../game/game.svelte';
  import Medal from '../game/Medal.svelte';
  import { announcement } from '../game/wording';
  import { play } from '../sound/sounds';
  import Confetti from './Confetti.svelte';
  import Sign from './Sign.svelte';

  const { game, companion }: { game: Game; companion: Snippet } = $props();

  /** Long enough to see and hear the last box. */
  const PAUSE_MS = 450;

  /** A larger board is too slow to repaint under falling confetti. */
  const CONFETTI_TILES = 25;

  const ending = untrack(() => game.drawing.fresh);
  const lively = ending !== null && !celebrated.has(ending);
  const words = $derived(announcement(game, game.shown));
  const winners = $derived(game.players.filter((_, seat) => game.shown.honoured.includes(seat)));
  const tied = $derived(winners.length > 1);
  const result = $derived.by(() => {
    if (game.people > 0 && winners.every((winner) => winner.computer)) return 'lost';
    return tied ? 'tied' : 'won';
  });
  const earnsConfetti = $derived(
    game.drawing.tiles.length <= CONFETTI_TILES && winners.some((winner) => !winner.computer),
  );

  let cheering = $state(false);

  onMount(() => {
    if (!lively) return;
    celebrated.add(ending);
    const timer = setTimeout(() => {
      cheering = true;
      play(result);
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  });
</script>

<section
  class={['finish', 'gives-at-once', { 'has-company': game.people < game.players.length }]}
  data-colour={tied ? 'none' : winners[0]?.colour}
  aria-label={words.headline}
>
  <div class="inside">
    <div class="prize"><Medal {result} winner={winners[0]} {lively} /></div>
    <Sign {...words} as="h2" />
    {@render companion()}
  </div>
</section>
{#if cheering && earnsConfetti}<Confetti colours={winners.map(({ colour }) => colour)} />{/if}

<style>
  .finish {
    --least: 3.7rem;
    height: 14.5rem;
    margin-bottom: 0.1rem;
    overflow: hidden;
    border-radius: var(--sign-radius);
    background: var(--player);
    box-shadow: 0 0.2rem 0 color-mix(in srgb, var(--player) 68%, black);
    color: var(--on-player);
    container: finish / size;
  }

  /* The character needs room to cheer. */
  .has-company {
    height: 7.6rem;
  }

  :global([data-layout='tall']) .finish {
    height: clamp(4.4rem, var(--spare), 12rem);
  }

  .inside {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0 0.5rem;
    padding: 0 0.6rem;
  }

  /* Over the medal's rays. */
  .inside > :global(.sign) {
    position: relative;
  }

  .prize {
    font-size: min(76cqh, 20cqw);
  }

  @container finish (min-height: 8em) {
    :not(.has-company) > .inside {
      flex-direction: column;
      padding-block: 8cqh 2cqh;
    }

    :not(.has-company) > * > .prize {
      font-size: 42cqh;
    }
  }
</style>
