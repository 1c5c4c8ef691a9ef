<script lang="ts">
  import { COLOURS, type Colour } from '../backend';

  const { colours }: { colours: Colour[] } = $props();
  const mix = $derived([...COLOURS, ...colours]);

  const pieces = Array.from({ length: 42 }, () => ({
    left: Math.random() * 100,
    drift: Math.random() * 16 - 8,
    spin: Math.random() * 900 - 450,
    delay: Math.random() * 0.9,
    time: 1.5 + Math.random(),
  }));
</script>

<div class="confetti" aria-hidden="true">
  {#each pieces as { left, drift, spin, delay, time }, index (index)}
    <i
      data-colour={mix[index % mix.length]}
      class={{ dot: index % 3 === 0 }}
      style:left="{left}%"
      style:--drift="{drift}rem"
      style:--spin="{spin}deg"
      style:animation-delay="{delay}s"
      style:animation-duration="{time}s"
    ></i>
  {/each}
</div>

<style>
  .confetti {
    position: fixed;
    inset: 0;
    z-index: 2;
    overflow: hidden;
    pointer-events: none;
  }

  i {
    position: absolute;
    top: -2rem;
    width: 1.1rem;
    height: 1.1rem;
    border: 0.1rem solid var(--paper);
    border-radius: 0.28rem;
    background: var(--player);
    animation: fall ease-in backwards;
  }

  .dot {
    border-radius: 50%;
  }

  @keyframes fall {
    to {
      transform: translate(var(--drift), calc(100vh + 4rem)) rotate(var(--spin));
    }
  }
</style>
