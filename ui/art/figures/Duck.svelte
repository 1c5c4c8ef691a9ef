<script lang="ts">
  import type { Mood } from '../animals';
  import Eyes from '../parts/Eyes.svelte';
  import Figure from '../parts/Figure.svelte';
  import { BLUE, ORANGE, RED, type Tones } from '../parts/palette';
  import { POSES } from '../parts/poses';
  import Shaded from '../parts/Shaded.svelte';

  let { mood }: { mood: Mood } = $props();

  const DOWN: Tones = ['#ffd942', '#e69c16'];
  const gape = $derived(POSES[mood].gape);
</script>

<Figure {mood} limbs={{ kind: 'wing', tones: DOWN }}>
  {#snippet body()}
    <Shaded d="M126 146c12 4 22 0 30-8 3 5 2 10 0 13l7-1c-2 16-18 27-38 24z" tones={DOWN} />
    {#each ['', 'matrix(-1 0 0 1 200 0)'] as transform (transform)}
      <g {transform}>
        <Shaded d="M77 170h19v20q0 4-4 4H68c-7 0-7-12 2-13l7-1z" tones={RED} depth={3} />
      </g>
    {/each}
    <Shaded
      d="M78 116h44c10 10 16 22 16 35 0 18-17 27-38 27s-38-9-38-27c0-13 6-25 16-35z"
      tones={DOWN}
    />
    <ellipse cx="99" cy="155" rx="22" ry="17" fill="#ffee9e" />
    <Shaded d="M73 119h54l2 8q-14 9-26 9l8 13-11-3-11 3 8-13q-12 0-26-9z" tones={BLUE} depth={2} />
  {/snippet}
  {#snippet head()}
    <Shaded
      d="M-8-38c-8-2-13-7-13-13 6-2 12 1 16 5-2-8 0-14 6-17 5 5 6 11 5 17 4-4 9-5 14-3-1 6-6 10-12 11z"
      tones={DOWN}
      depth={1}
    />
    <Shaded
      d="M0-42c25 0 41 17 43 38 6 26-16 42-43 42S-49 22-43-4c2-21 18-38 43-38z"
      tones={DOWN}
    />
    <Eyes {mood} brow="#b97410" y={-6} apart={20} blush="#ff9a6b" />
    <Shaded
      d="M-18 16h36c0 {10 + gape * 9}-8 {13 + gape * 10}-18 {13 + gape * 10}s-18-3-18-{13 +
        gape * 10}z"
      tones={[ORANGE[1], ORANGE[1]]}
    />
    <path
      d="M-14 17h28c0 {5 + gape * 10}-6 {7 + gape * 11}-14 {7 + gape * 11}s-14-2-14-{7 +
        gape * 11}z"
      fill="#7a2a3c"
    />
    <ellipse cy={21 + gape * 10} rx="7" ry={gape * 3.5} fill="#ff8a94" />
    <Shaded
      d="M0 3c9 0 11 8 21 7 6 0 5 7-2 10-12 4-26 4-38 0-7-3-8-10-2-10 10 1 12-7 21-7z"
      tones={ORANGE}
      depth={1.5}
    />
    <path d="M-4 9v1m8-1v1" stroke="#c5581a" stroke-width="2.4" />
  {/snippet}
</Figure>
