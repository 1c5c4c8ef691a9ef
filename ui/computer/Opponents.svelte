<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import { LEVELS } from '../backend';
  import Sheet from '../controls/Sheet.svelte';
  import LevelIcon from '../core/LevelIcon.svelte';
  import type { Game } from '../game/game.svelte';
  import { t } from '../text';
  import { playComputer } from './actions';

  const { game, onclose }: { game: Game; onclose: () => void } = $props();
</script>

<Sheet title={t('computer.choose')} width="31rem" {onclose}>
  <ol role="list">
    {#each LEVELS as level, rank (level)}
      {const current = $derived(game.players.some((player) => player.computer === level))}
      <li>
        <button
          class="entry"
          aria-current={current}
          data-autofocus={current || undefined}
          onclick={() => playComputer(level)}
        >
          <span class="portrait"><LevelIcon {level} /></span>
          <span class="about">
            <b>{t(`level.${level}.name`)} <small class="soft">{t(`level.${level}.rank`)}</small></b>
            <small>{t(`level.${level}.knows`)}</small>
          </span>
          <span class="stars" aria-hidden="true">
            {#each { length: rank + 1 }}<Star />{/each}
          </span>
        </button>
      </li>
    {/each}
  </ol>
  {#if game.status.moveCount > 0 && !game.isOver}<small class="soft">{t('new.kept')}</small>{/if}
</Sheet>

<style>
  ol {
    display: grid;
    gap: 0.45rem;
  }

  .entry {
    position: relative;
    border: 0.14rem solid transparent;
  }

  .entry[aria-current='true'] {
    border-color: var(--accent);
  }

  .portrait {
    display: grid;
    flex: none;
    place-content: center;
    width: 3rem;
    height: 3rem;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 1.4rem;
  }

  .about {
    display: grid;
  }

  b {
    font-family: var(--font-display);
    font-size: 1.2rem;
    font-weight: 500;
  }

  small {
    font-family: var(--font-text);
    font-size: 0.9rem;
    font-weight: 600;
  }

  .stars {
    position: absolute;
    top: 0.85rem;
    inset-inline-end: 0.75rem;
    display: flex;
    color: var(--trophy);
    font-size: 0.7rem;
  }

  .stars :global(svg) {
    fill: currentColor;
  }
</style>
