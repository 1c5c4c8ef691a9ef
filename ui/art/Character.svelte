<script lang="ts">
  import type { Component } from 'svelte';
  import type { Animal, Mood } from './animals';
  import Cat from './figures/Cat.svelte';
  import Duck from './figures/Duck.svelte';
  import Fox from './figures/Fox.svelte';
  import Owl from './figures/Owl.svelte';
  import Rabbit from './figures/Rabbit.svelte';
  import Raven from './figures/Raven.svelte';
  import Snail from './figures/Snail.svelte';
  import Turtle from './figures/Turtle.svelte';
  import Flourish from './parts/Flourish.svelte';

  let { animal, mood = 'calm' }: { animal: Animal; mood?: Mood } = $props();

  const FIGURES: Record<Animal, Component<{ mood: Mood }>> = {
    snail: Snail,
    duck: Duck,
    rabbit: Rabbit,
    turtle: Turtle,
    fox: Fox,
    cat: Cat,
    owl: Owl,
    raven: Raven,
  };
  const Figure = $derived(FIGURES[animal]);
</script>

<svg
  viewBox="0 0 200 200"
  preserveAspectRatio="xMidYMax meet"
  stroke-linecap="round"
  stroke-linejoin="round"
  aria-hidden="true"
  data-animal={animal}
  data-mood={mood}
>
  <ellipse cx="100" cy="193" rx="56" ry="6.5" opacity="0.13" />
  <g class="figure {mood}"><Figure {mood} /></g>
  {#key mood}
    <g class="flourish"><Flourish {mood} /></g>
  {/key}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    /* A jump lifts the ears out of the square. */
    overflow: visible;
    forced-color-adjust: none;
    pointer-events: none;
  }

  .figure {
    transform-origin: 100px 194px;
  }

  /* Each mood has keyframes of its own, since only a change of name starts an animation anew. */
  .calm {
    animation: settle 260ms ease-out;
  }
  .thinking {
    animation: lean 420ms ease-in-out;
  }
  .pleased {
    animation: hop 380ms ease-out;
  }
  .surprised {
    animation: startle 360ms ease-out;
  }
  .congratulating {
    animation: cheer 900ms ease-in-out;
  }
  .kind {
    animation: sway 900ms ease-in-out;
  }

  .flourish {
    transform-origin: 100px 90px;
    animation: burst 300ms ease-out;
  }

  @keyframes settle {
    40% {
      transform: scale(1.02, 0.98);
    }
  }
  @keyframes lean {
    50% {
      transform: rotate(-2.5deg);
    }
  }
  @keyframes hop {
    40% {
      transform: translateY(-8px);
    }
    80% {
      transform: scale(1.03, 0.96);
    }
  }
  @keyframes startle {
    30% {
      transform: scale(0.95, 1.07);
    }
    70% {
      transform: scale(1.02, 0.98);
    }
  }
  @keyframes cheer {
    10%,
    50%,
    90% {
      transform: scale(1.04, 0.94);
    }
    30% {
      transform: translateY(-13px) rotate(-3deg);
    }
    70% {
      transform: translateY(-13px) rotate(3deg);
    }
  }
  @keyframes sway {
    30% {
      transform: rotate(3deg);
    }
    70% {
      transform: rotate(-2deg);
    }
  }
  @keyframes burst {
    from {
      opacity: 0;
      transform: scale(0.75);
    }
  }
</style>
