<script lang="ts">
  import Character from '../art/Character.svelte';
  import { CHARACTERS } from '../backend';
  import Sheet from '../controls/Sheet.svelte';
  import type { Game } from '../game/game.svelte';
  import { t } from '../text';
  import { playComputer } from './actions';

  const { game, onclose }: { game: Game; onclose: () => void } = $props();
</script>

<Sheet title={t('computer.choose')} width="54rem" {onclose}>
  <ol role="list">
    {#each CHARACTERS as animal, rank (animal)}
      {const current = $derived(game.players.some((player) => player.computer === animal))}
      <li>
        <button
          class="entry"
          aria-current={current}
          data-autofocus={current || undefined}
          onclick={() => playComputer(animal)}
        >
          <span class="portrait"><Character {animal} mood={current ? 'pleased' : 'calm'} /></span>
          <span class="steps" aria-hidden="true">
            {#each CHARACTERS, step (step)}
              <i class={{ reached: step <= rank }} style:height="{30 + 10 * step}%"></i>
            {/each}
          </span>
          <b>
            {t(`character.${animal}.name`)}
            <small class="soft">{t(`character.${animal}.rank`)}</small>
          </b>
          <small>{t(`character.${animal}.knows`)}</small>
        </button>
      </li>
    {/each}
  </ol>
  {#if game.status.moveCount > 0 && !game.isOver}<small class="soft">{t('new.kept')}</small>{/if}
</Sheet>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(10.5rem, 45%), 1fr));
    gap: 0.5rem;
  }

  .entry {
    flex-direction: column;
    gap: 0.2rem;
    height: 100%;
    padding: 0.3rem 0.5rem 0.6rem;
    border: 0.14rem solid transparent;
    line-height: 1.2;
    text-align: center;
  }

  .entry[aria-current='true'] {
    border-color: var(--accent);
  }

  .portrait {
    width: min(8rem, 100%, 24vh);
    aspect-ratio: 1;
  }

  .steps {
    display: flex;
    flex: none;
    align-items: end;
    gap: 0.14rem;
    height: 1rem;
  }

  i {
    width: 0.42rem;
    border: 1px solid var(--edge-strong);
    border-radius: 0.12rem;
  }

  .reached {
    border-color: var(--accent);
    background: var(--accent);
  }

  b {
    font-family: var(--font-display);
    font-size: 1.2rem;
    font-weight: 500;
  }

  small {
    font-family: var(--font-text);
    font-size: 0.85rem;
    font-weight: 600;
  }
</style>
