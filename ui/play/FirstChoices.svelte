<!-- What a newcomer can do, in pictures: play an animal, play a friend, or set out on the journey. -->
<script lang="ts" module>
  const newcomer = $state({ hasChosen: false });
</script>

<script lang="ts">
  import Choice from '../art/Choice.svelte';
  import { playComputer } from '../computer/actions';
  import { screen } from '../core/screen.svelte';
  import type { Game } from '../game/game.svelte';
  import { showJourney } from '../learn/bookmark.svelte';
  import { t } from '../text';

  const { game }: { game: Game } = $props();

  /** A child alone draws one line and waits. After a few more, two are clearly playing. */
  const UNTIL_MOVE = 4;

  const { isNewcomer, moveCount } = $derived(game.shown);
  const isPlainGameForTwo = $derived(
    game.seats.length === 2 && game.seats.every(({ name, computer }) => !name && !computer),
  );

  async function choose(kind: 'animal' | 'friend' | 'journey'): Promise<void> {
    if (kind === 'journey') return showJourney();
    newcomer.hasChosen = true;
    if (kind === 'friend') return screen.open('firstSteps');
    screen.sheetForNextGame = 'firstSteps';
    await playComputer();
  }
</script>

{#if isNewcomer && isPlainGameForTwo && moveCount < UNTIL_MOVE && !newcomer.hasChosen}
  <div class="first-choices gives-first">
    <div class={['row', { beckoning: moveCount === 1 }]} role="group" aria-label={t('first.title')}>
      {#each ['animal', 'friend', 'journey'] as const as kind (kind)}
        {const label = $derived(t(kind === 'journey' ? 'learn.journey' : `first.${kind}`))}
        <button class="button" aria-label={label} onclick={() => choose(kind)}>
          <span class="picture"><Choice {kind} /></span>
          <span class="words">{label}</span>
        </button>
      {/each}
    </div>
  </div>
{/if}

<style>
  .first-choices {
    --least: 2.6rem;
    height: 9.5rem;
    container: choices / size;
  }

  :global([data-layout='tall']) .first-choices {
    height: clamp(3.4rem, var(--spare) - 3rem, 8rem);
  }

  .row {
    display: flex;
    flex: 1;
    gap: 0.4rem;
    min-height: 0;
    padding-bottom: 0.2rem;
  }

  button {
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.2rem;
    min-width: 0;
    min-height: 0;
    padding: 0.15rem;
  }

  .picture {
    flex: none;
    width: min(100%, 100cqh - 2.9rem);
    aspect-ratio: 1;
  }

  .words {
    font-size: 0.85rem;
  }

  @container choices (max-height: 6.5em) {
    .picture {
      width: min(100%, 100cqh - 0.5rem);
    }

    .words {
      display: none;
    }
  }

  /* Nobody has answered the first line. */
  .beckoning > :first-child {
    animation: beckon 0.9s 2.5s 3 ease-in-out;
  }

  @keyframes beckon {
    50% {
      transform: scale(1.08) rotate(-4deg);
    }
  }
</style>
