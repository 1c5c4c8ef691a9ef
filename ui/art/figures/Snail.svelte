<script lang="ts">
  import type { Mood } from '../animals';
  import Eyes from '../parts/Eyes.svelte';
  import Figure from '../parts/Figure.svelte';
  import Mouth from '../parts/Mouth.svelte';
  import { type Tones } from '../parts/palette';
  import Shaded from '../parts/Shaded.svelte';

  let { mood }: { mood: Mood } = $props();

  const SKIN: Tones = ['#fbcb8b', '#dd9450'];
  const SHELL: Tones = ['#d985d6', '#a957b5'];
</script>

<Figure {mood} limbs={{ kind: 'paw', tones: SKIN }} shift="translate(-14 26) scale(0.86)">
  {#snippet body()}
    <Shaded
      d="M53 120c-3 16-11 28-11 46 0 18 12 28 32 28h92c16 0 27-9 29-21-1-4-8 2-21 2l-76-12-6-43z"
      tones={SKIN}
    />
    <Shaded
      d="M90 136c0-28 20-48 46-48s47 20 47 48c0 26-18 44-45 44s-48-16-48-44z"
      tones={SHELL}
      depth={7}
    />
    <path
      d="M137 137c-5-6 3-13 10-7 9 8 2 23-11 23-15 0-23-15-18-28 6-17 31-21 44-7 12 13 10 33-2 45"
      fill="none"
      stroke="#8a3f9c"
      stroke-width="4.5"
    />
    <path d="M132 96q12-1 21 4" fill="none" stroke="#f4c4ee" stroke-width="4" />
    <path d="M54 125c0 18-6 40 4 56h70c-26-6-32-26-36-56z" fill={SKIN[0]} />
    <ellipse cx="70" cy="165" rx="16" ry="19" fill="#ffe6ba" />
    <path d="M52 128q21 20 41 0z" fill={SKIN[1]} />
  {/snippet}
  {#snippet head()}
    {#each [-1, 1] as side (side)}
      <g transform="scale({side} 1) rotate({mood === 'surprised' ? -8 : 0} 14 -30)">
        <Shaded d="M10-32c1-12 5-22 12-32l6 4c-6 9-8 18-8 30z" tones={SKIN} depth={1} />
        <Shaded d="M17-66a10 10 0 1 1 20 0 10 10 0 0 1-20 0z" tones={SHELL} depth={3} />
      </g>
    {/each}
    <Shaded
      d="M0-39c26 0 44 19 44 43C44 27 25 39 0 39S-44 27-44 4c0-24 18-43 44-43z"
      tones={SKIN}
    />
    <Eyes {mood} brow="#a5652f" apart={18} />
    <Mouth {mood} y={16} />
  {/snippet}
</Figure>
