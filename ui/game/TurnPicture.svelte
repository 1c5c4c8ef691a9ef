<!-- Whose turn it is, without words: their mark, and a pencil or the arrow of another go. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Pencil from '@lucide/svelte/icons/pencil';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import type { Player } from '../core/players';
  import Token from '../core/Token.svelte';

  const { player, again }: { player: Player; again: boolean } = $props();
</script>

<div class="turn-picture">
  <Token {player} />
  {#if again}
    <span class="badge again"><RotateCw strokeWidth={3.4} /></span>
  {:else if player.computer}
    <span class="badge"><Ellipsis strokeWidth={3.5} /></span>
  {:else}
    <span class="badge"><Pencil strokeWidth={2.6} /></span>
  {/if}
</div>

<style>
  .turn-picture {
    position: relative;
    display: flex;
    padding: 0 0.5em 0.3em 0;
    direction: ltr;
  }

  .turn-picture > :global(.token) {
    border: 0.1em solid var(--on-player);
    border-radius: 50%;
  }

  .badge {
    position: absolute;
    right: 0;
    bottom: 0;
    display: grid;
    place-items: center;
    width: 2em;
    height: 2em;
    border-radius: 50%;
    background: var(--paper);
    color: var(--ink);
    font-size: 0.52em;
  }

  .again {
    background: var(--coin);
    color: var(--on-gold);
    font-size: 0.68em;
    animation: whirl 0.5s ease-out;
  }

  @keyframes whirl {
    from {
      transform: rotate(-300deg) scale(0.4);
    }
  }
</style>
