<script lang="ts">
  import type { Mood } from '../animals';
  import Eyes from '../parts/Eyes.svelte';
  import Figure from '../parts/Figure.svelte';
  import Mouth from '../parts/Mouth.svelte';
  import { CREAM, INK, type Tones } from '../parts/palette';
  import Shaded from '../parts/Shaded.svelte';

  let { mood }: { mood: Mood } = $props();

  const FUR: Tones = ['#fa8636', '#d95f22'];
  const SCARF: Tones = ['#55b567', '#348a50'];
  const SOCKS = '#6a3d35';
</script>

<Figure {mood} limbs={{ kind: 'paw', tones: FUR, mitten: SOCKS }}>
  {#snippet body()}
    <Shaded
      d="M78 184c-30 12-64 0-67-30-1-13 3-26 1-38 26 2 44 16 48 34 2 9 8 13 18 14z"
      tones={FUR}
    />
    <path d="M11 152c0-12 3-24 1-36 15 1 27 6 35 14l-12 2 1 12-12-2-2 12-6-5z" fill={CREAM} />
    <Shaded
      d="M80 116h40c8 14 12 28 12 44 0 12-6 18-8 26h-18l-2-6h-8l-2 6H76c-2-8-8-14-8-26 0-16 4-30 12-44z"
      tones={FUR}
    />
    <ellipse cx="99" cy="151" rx="18" ry="23" fill={CREAM} />
    <path
      d="M76 182h19v8q0 5-5 5H73c-8 0-7-12 3-13zm48 0h-19v8q0 5 5 5h17c8 0 7-12-3-13z"
      fill={SOCKS}
    />
    <Shaded d="M106 128l13-2 5 26-14 3z" tones={SCARF} depth={2} />
    <Shaded d="M74 116h52c5 4 4 11 0 14-16 7-36 7-52 0-4-3-5-10 0-14z" tones={SCARF} depth={3} />
  {/snippet}
  {#snippet head()}
    {#each [-1, 1] as side (side)}
      <g transform="scale({side} 1)">
        <Shaded d="M8-34c8-14 20-26 33-31 8 14 8 36 0 53z" tones={FUR} depth={1} />
        <path d="M19-32q7-12 17-18 4 13 0 28z" fill="#ffdcc0" />
        <path d="M27-57q7-5 14-8 4 7 5 17-8-8-19-9z" fill={SOCKS} stroke={SOCKS} stroke-width="2" />
      </g>
    {/each}
    <Shaded
      d="M0-39c24 0 40 13 44 32 2 7 7 12 13 15l-7 4 4 6C40 30 18 38 0 38s-40-8-54-20l4-6-7-4c6-3 11-8 13-15 4-19 20-32 44-32z"
      tones={FUR}
    />
    <path
      d="M0 14C8 12 10 3 24 3c12 0 20 6 26 9l4 6C40 30 18 38 0 38s-40-8-54-20l4-6c6-3 14-9 26-9C-10 3-8 12 0 14z"
      fill={CREAM}
    />
    <Eyes {mood} brow="#8f3a18" y={-4} apart={21} blush="#ffa79a" />
    <Mouth {mood} y={20} muzzle />
    <path d="M0 9c9 0 8 7 0 10-8-3-9-10 0-10z" fill={INK} />
  {/snippet}
</Figure>
