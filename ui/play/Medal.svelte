<!-- A trophy in a burst of light, or a handshake for a tie. It is 1em across. -->
<script lang="ts">
  import Handshake from '@lucide/svelte/icons/handshake';
  import Trophy from '@lucide/svelte/icons/trophy';

  const { tied, lively }: { tied: boolean; lively: boolean } = $props();
</script>

<div class={['medal', { lively }]} aria-hidden="true">
  <div class="rays"></div>
  <div class="disc">
    {#if tied}<Handshake />{:else}<Trophy />{/if}
  </div>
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

  .lively .rays {
    animation: shine 3s ease-out;
  }

  .lively .disc {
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
