<script lang="ts">
  import type { Mood } from '../animals';
  import Eyes from '../parts/Eyes.svelte';
  import Figure from '../parts/Figure.svelte';
  import Mouth from '../parts/Mouth.svelte';
  import { CREAM, GOLD, RED, type Tones } from '../parts/palette';
  import Shaded from '../parts/Shaded.svelte';

  let { mood }: { mood: Mood } = $props();

  const FUR: Tones = ['#a3aec6', '#7581a3'];
  const STRIPE = '#647093';
</script>

<Figure {mood} limbs={{ kind: 'paw', tones: FUR, mitten: CREAM }}>
  {#snippet body()}
    <Shaded
      d="M126 176c18 4 30-2 28-16-3-18 8-30 22-27 10 3 7 15-1 14-6 0-8 5-7 12 3 26-18 36-44 31z"
      tones={FUR}
      depth={3}
    />
    <path d="M156 165l11 2m-16 9l7 8m-2-33l11 3" stroke={STRIPE} stroke-width="4" />
    <Shaded
      d="M80 116h40c8 12 11 26 12 38 10 12 8 34-8 36H76c-16-2-18-24-8-36 1-12 4-26 12-38z"
      tones={FUR}
    />
    <ellipse cx="99" cy="157" rx="19" ry="25" fill={CREAM} />
    {#each ['', 'matrix(-1 0 0 1 200 0)'] as transform (transform)}
      <g {transform}>
        <Shaded d="M66 188c0-12 27-12 27 0 0 8-27 8-27 0z" tones={[CREAM, '#c9c4cc']} depth={2} />
        <path d="M75 188v5m8-5v5" stroke="#aaa6b8" stroke-width="1.6" />
      </g>
    {/each}
    <Shaded d="M100 131l-16-8c-5 2-5 17 0 19l16-7 16 7c5-2 5-17 0-19z" tones={RED} depth={2} />
    <circle cx="100" cy="133" r="5" fill={GOLD[0]} />
  {/snippet}
  {#snippet head()}
    {#each [-1, 1] as side (side)}
      <g transform="scale({side} 1)">
        <Shaded d="M12-35c7-9 16-16 25-19 7-1 9 22 6 42z" tones={FUR} depth={1} />
        <path d="M22-33q6-8 13-11 3 9 2 22z" fill="#fbadb9" />
      </g>
    {/each}
    <Shaded d="M0-38c28 0 48 17 48 42C48 27 26 37 0 37S-48 27-48 4c0-25 20-42 48-42z" tones={FUR} />
    <path d="M0-36v13m-11-12l2 9m20-9l-2 9" stroke={STRIPE} stroke-width="4.5" />
    <path d="M0-3C5 8 22 10 22 22 22 31 10 35 0 35s-22-4-22-13C-22 10-5 8 0-3z" fill={CREAM} />
    <Eyes {mood} brow="#4b5578" y={-1} apart={21} blush="#fb9db0" />
    <path d="M41 10l17-4m-17 11l16 3m-98-10l-17-4m17 11l-16 3" stroke="#4b5578" stroke-width="2" />
    <Mouth {mood} y={18} muzzle />
    <path d="M-3.5 10h7L0 14z" fill="#ee7389" stroke="#ee7389" stroke-width="4" />
  {/snippet}
</Figure>
