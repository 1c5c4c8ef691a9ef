<!-- A hand plays a tiny game, for someone who can't read the rules. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Picture from '../board/Picture.svelte';
  import Pointing from '../board/Pointing.svelte';
  import Sheet from '../controls/Sheet.svelte';
  import type { Player } from '../core/players';
  import { settings } from '../core/settings.svelte';
  import Medal from '../game/Medal.svelte';
  import TurnPicture from '../game/TurnPicture.svelte';
  import ReadAloud from '../sound/ReadAloud.svelte';
  import ReadToMe from '../sound/ReadToMe.svelte';
  import { play } from '../sound/sounds';
  import { t } from '../text';
  import { BOARD, GAME, RULES } from './demonstration';
  import RuleCards from './RuleCards.svelte';

  /** The hand plays for the first of the players. */
  const { players, onclose }: { players: Player[]; onclose: () => void } = $props();

  const STROKE_MS = 1300;
  const REPLY_MS = 800;

  let shown = $state(0);
  const next = $derived(GAME[shown]);
  const mover = $derived(players[next?.player ?? 0]);
  const current = $derived(RULES.findLastIndex(({ from }) => shown >= from));

  $effect(() => {
    if (!next) return play('won');
    const { player, boxes } = next;
    const timer = setTimeout(
      () => {
        play(boxes.length > 0 ? 'box' : 'line');
        shown++;
      },
      player === 0 ? STROKE_MS : REPLY_MS,
    );
    return () => clearTimeout(timer);
  });
</script>

<Sheet title={t('action.help')} width="42rem" {onclose}>
  <div class="demonstration">
    <div class="turn" data-colour={mover?.colour} aria-hidden="true">
      {#if next && mover}
        {#key shown}<TurnPicture
            player={mover}
            again={GAME[shown - 1]?.player === next.player}
          />{/key}
      {:else}
        <span><Medal result="won" winner={players[0]} lively={!settings.isStill} /></span>
      {/if}
    </div>
    <div class="board">
      <Picture size={BOARD} moves={GAME.slice(0, shown)} {players} lastTurnStart={shown - 1}>
        {#if next?.player === 0}<Pointing line={next.line} colour={mover?.colour} times={1} />{/if}
      </Picture>
    </div>
  </div>
  <RuleCards {players} {current} />
  <ReadAloud text={t(`help.${RULES[current]?.name ?? 'line'}.title`)} />
  {#snippet footer()}
    <ReadToMe />
    <button
      class="button"
      aria-label={t('first.again')}
      title={t('first.again')}
      onclick={() => (shown = 0)}
    >
      <RotateCcw />
    </button>
    <button class="button primary go" data-autofocus onclick={onclose}>
      <Play />{t('help.done')}
    </button>
  {/snippet}
</Sheet>

<style>
  .demonstration {
    display: grid;
    grid-template-columns: 1fr 3fr;
    height: min(12.5rem, 32vw);
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--sunken);
    --guide: var(--edge);
  }

  .turn {
    display: grid;
    place-content: center;
    overflow: hidden;
    background: var(--player);
    font-size: min(2.8rem, 7vw);
  }

  .turn > span {
    font-size: 2em;
  }

  .board {
    min-width: 0;
    min-height: 0;
  }

  .go :global(svg) {
    fill: currentColor;
  }
</style>
