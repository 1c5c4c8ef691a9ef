<!-- The winner's trophy, a handshake for a tie, or a heart for those who lost. It is 1em across. -->
<script lang="ts">
  import Handshake from '@lucide/svelte/icons/handshake';
  import Heart from '@lucide/svelte/icons/heart';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Player } from '../core/players';
  import Token from '../core/Token.svelte';

  interface Props {
    result: 'won' | 'tied' | 'lost';
    winner: Player | undefined;
    lively: boolean;
  }

  const { result, winner, lively }: Props = $props();
  const Icon = $derived({ won: Trophy, tied: Handshake, lost: Heart }[result]);
</script>

<div class={['medal', result, { lively }]} aria-hidden="true">
  {#if result !== 'lost'}<div class="rays"></div>{/if}
  <div class="disc"><Icon /></div>
  {#if winner && result !== 'tied'}<div class="winner"><Token player={winner} /></div>{/if}
</div>

<style>
  .medal {
    position: relative;
    flex: none;
    width: 1em;
    height: 1em;
  }

  .rays,
  .disc {
    position: absolute;
    border-radius: 50%;
  }

  .rays {
    inset: -1.1em;
    background: repeating-conic-gradient(rgb(255 255 255 / 0.3) 0 12deg, transparent 0 30deg);
    -webkit-mask-image: radial-gradient(closest-side, #000 25%, transparent);
    mask-image: radial-gradient(closest-side, #000 25%, transparent);
  }

  .disc {
    inset: 0;
    display: grid;
    place-content: center;
    border: 0.15em solid #fff;
    background: var(--coin);
    color: var(--on-gold);
    font-size: 0.42em;
  }

  .lost .disc {
    background: #fffaf0;
    color: #d94f70;
  }

  .lost :global(svg) {
    fill: currentColor;
  }

  .winner {
    position: absolute;
    right: -0.5em;
    bottom: -0.2em;
    display: flex;
    border: 0.14em solid #fff;
    border-radius: 0.62em;
    font-size: 0.22em;
  }

  .lively .rays {
    animation: shine 3s ease-out;
  }

  .lively:not(.lost) .disc {
    animation: cheer 1.6s ease-in-out;
  }

  @keyframes shine {
    from {
      transform: rotate(-120deg) scale(0.4);
    }
  }

  @keyframes cheer {
    from {
      transform: scale(0);
    }
    20%,
    60% {
      transform: scale(1.15) rotate(-14deg);
    }
    40%,
    80% {
      transform: scale(1.1) rotate(14deg);
    }
  }
</style>
