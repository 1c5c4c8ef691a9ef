<script lang="ts">
  import type { Mood } from '../animals';
  import Eyes from '../parts/Eyes.svelte';
  import Figure from '../parts/Figure.svelte';
  import { CREAM, GOLD, RED, type Tones } from '../parts/palette';
  import { POSES } from '../parts/poses';
  import Shaded from '../parts/Shaded.svelte';

  let { mood }: { mood: Mood } = $props();

  const FEATHERS: Tones = ['#4b4c80', '#32315c'];
  const SHEEN = '#7276b5';
  const BEAK: Tones = ['#c9c8dc', '#9290b0'];
  const gape = $derived(POSES[mood].gape);
</script>

<Figure {mood} limbs={{ kind: 'wing', tones: ['#5b5e9a', FEATHERS[1]] }}>
  {#snippet body()}
    <Shaded d="M76 118h48c14 16 24 40 28 64-30 8-74 8-104 0 4-24 14-48 28-64z" tones={RED} />
    {#each ['', 'matrix(-1 0 0 1 200 0)'] as transform (transform)}
      <g {transform}>
        <Shaded d="M85 174h6v12l5 5q0 4-8 1-3 4-7 0-10 3-8-1l12-6z" tones={BEAK} depth={1} />
      </g>
    {/each}
    <Shaded
      d="M79 114h42c8 12 12 24 12 36 0 20-14 31-33 31s-33-11-33-31c0-12 4-24 12-36z"
      tones={FEATHERS}
    />
    <path
      d="M82 126h36c2 10 0 18-4 26l-5-6c-1 8-4 14-9 19-5-5-8-11-9-19l-5 6c-4-8-6-16-4-26z"
      fill={SHEEN}
    />
    <path d="M78 124q22 16 44 0" fill="none" stroke={GOLD[1]} stroke-width="3" />
    <circle cx="100" cy="133" r="6" fill={GOLD[0]} />
  {/snippet}
  {#snippet head()}
    <g transform="scale(-1 1)">
      <Shaded
        d="M0-40c26 0 43 18 43 42C43 25 24 38 0 38c-14 0-26-3-34-9l-13-1 6-8-12-5 9-6-8-9 9-2c2-23 19-38 43-38z"
        tones={FEATHERS}
      />
    </g>
    <path d="M-34-17q4-10 13-14" fill="none" stroke={SHEEN} stroke-width="4" />
    <g transform="rotate(12)">
      <Shaded d="M-16-37l-5-23 12 9 9-14 9 14 12-9-5 23q-16-4-32 0z" tones={GOLD} depth={3} />
      <circle cy="-46" r="3" fill={RED[0]} />
    </g>
    <g transform="translate(-2 0)">
      <Eyes {mood} brow="#b4b8e6" lid={CREAM} y={-7} apart={18} blush="#d97ba6" />
    </g>
    <g transform="scale(-0.9 1)">
      <path d="M-7 14l40 7-{4 + gape * 4} {gape * 16}z" fill="#7a2a3c" />
      <g transform="rotate({gape * 24} -8 14)">
        <Shaded d="M-9 13c14 6 32 7 50 9C28 31-2 32-9 13z" tones={[BEAK[1], '#676b8f']} depth={2} />
      </g>
      <Shaded d="M-10 11C-4 5 2 1 10 2c20 2 36 10 43 24-20-7-48 0-63-15z" tones={BEAK} depth={2} />
      <path d="M-9 12q-6-1-8-6" fill="none" stroke={BEAK[0]} stroke-width="2.5" />
      <path d="M14 7q12 2 20 7" fill="none" stroke="#e6e8f5" stroke-width="2.5" />
    </g>
  {/snippet}
</Figure>
