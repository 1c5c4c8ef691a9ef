<!-- The four rules, each as a still picture. -->
<script lang="ts">
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Trophy from '@lucide/svelte/icons/trophy';
  import Picture from '../board/Picture.svelte';
  import Pointing from '../board/Pointing.svelte';
  import type { Player } from '../core/players';
  import Token from '../core/Token.svelte';
  import { t } from '../text';
  import { BOARD, GAME, RULES } from './demonstration';

  interface Props {
    players: Player[];
    /** The rule that is being shown above. Without one, each is explained in words. */
    current?: number;
  }

  const { players, current }: Props = $props();
</script>

<ol role="list">
  {#each RULES as { name, moves }, index (name)}
    {const last = $derived(GAME[moves - 1])}
    <li aria-current={index === current ? 'step' : undefined}>
      <div class="picture">
        <Picture
          size={BOARD}
          moves={GAME.slice(0, moves)}
          {players}
          lastTurnStart={name === 'win' ? Infinity : moves - 1}
        >
          {#if last && name !== 'win'}<Pointing
              line={last.line}
              colour={players[0]?.colour}
              times={0}
            />{/if}
        </Picture>
        {#if name === 'again'}<span class="badge"><RotateCw strokeWidth={3} /></span>{/if}
        {#if name === 'win' && players[0]}
          <span class="badge">
            <Trophy strokeWidth={2.6} /><small><Token player={players[0]} /></small>
          </span>
        {/if}
      </div>
      <h3>{t(`help.${name}.title`)}</h3>
      {#if current === undefined}<p>{t(`help.${name}.body`)}</p>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.9rem 0.6rem;
    padding-top: 0.5rem;
    text-align: center;
  }

  .picture {
    position: relative;
    aspect-ratio: 1.6;
    margin-bottom: 0.3rem;
    border: 0.16rem solid transparent;
    border-radius: var(--radius);
    background: var(--sunken);
    --guide: var(--edge);
  }

  [aria-current] .picture {
    border-color: var(--accent);
  }

  .badge {
    position: absolute;
    inset: -0.7rem 0 auto;
    display: flex;
    gap: 0.2rem;
    width: fit-content;
    margin: auto;
    padding: 0.2rem 0.5rem;
    border-radius: 1rem;
    background: var(--coin);
    color: var(--on-gold);
  }

  small {
    display: flex;
    font-size: 0.68em;
  }

  h3 {
    font-size: 1.1rem;
  }

  p {
    margin-top: 0.15rem;
    font-size: 0.95rem;
  }

  @container window (max-width: 39rem) {
    ol {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .picture {
      aspect-ratio: 2;
    }
  }
</style>
