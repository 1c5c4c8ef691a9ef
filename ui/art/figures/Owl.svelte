<script lang="ts">
  import type { Mood } from '../animals';
  import Eyes from '../parts/Eyes.svelte';
  import Figure from '../parts/Figure.svelte';
  import { ORANGE, type Tones } from '../parts/palette';
  import { POSES } from '../parts/poses';
  import Shaded from '../parts/Shaded.svelte';

  let { mood }: { mood: Mood } = $props();

  const FEATHERS: Tones = ['#b0774e', '#875335'];
  const FACE = '#ffe9c4';
  const gape = $derived(POSES[mood].gape);
</script>

<Figure {mood} limbs={{ kind: 'wing', tones: ['#94603f', '#6c402a'] }}>
  {#snippet body()}
    <Shaded
      d="M66 106h68c6 12 9 24 9 38 0 28-18 44-43 44s-43-16-43-44c0-14 3-26 9-38z"
      tones={FEATHERS}
    />
    <ellipse cx="99" cy="153" rx="28" ry="29" fill={FACE} />
    <path
      d="M85 141q5 7 10 0m9 0q5 7 10 0m-38 13q5 7 10 0m9 0q5 7 10 0m8 0q5 7 10 0m-38 13q5 7 10 0m9 0q5 7 10 0"
      fill="none"
      stroke="#d6a06a"
      stroke-width="2.6"
    />
    {#each ['', 'matrix(-1 0 0 1 200 0)'] as transform (transform)}
      <g {transform}>
        <Shaded
          d="M73 190c0-11 22-11 22 0 0 5-6 5-7 2-2 4-6 4-8 0-1 3-7 3-7-2z"
          tones={ORANGE}
          depth={2}
        />
      </g>
    {/each}
  {/snippet}
  {#snippet head()}
    <Shaded
      d="M0-40c12 0 20 1 27 0 8-1 16-6 22-13 3 8 2 14-1 19l5-1c0 6-3 10-6 13 3 7 4 15 4 23C51 26 28 39 0 39S-51 26-51 1c0-8 1-16 4-23-3-3-6-7-6-13l5 1c-3-5-4-11-1-19 6 7 14 12 22 13 7 1 15 0 27 0z"
      tones={FEATHERS}
    />
    <path d="M0-18c12-18 44-10 44 18C44 22 20 32 0 32S-44 22-44 0c0-28 32-36 44-18z" fill={FACE} />
    <Eyes {mood} brow="#6c402a" apart={21} y={-1} size={1.15} blush="#ffa79a" />
    <g fill="none" stroke="#7a55c4" stroke-width="3.2">
      <circle cx="-21" r="17" /><circle cx="21" r="17" /><path d="M-4-3q4-3 8 0" />
    </g>
    <path
      d="M-6 16h12c1 {7 + gape * 9}-3 {9 + gape * 10}-6 {9 + gape * 10}s-7-2-6-{9 + gape * 10}z"
      fill="#7a2a3c"
      stroke={ORANGE[1]}
      stroke-width="2.5"
    />
    <Shaded d="M0 9c5 0 8 3 8 6S3 23 0 25c-3-2-8-7-8-10s3-6 8-6z" tones={ORANGE} depth={2} />
  {/snippet}
</Figure>
