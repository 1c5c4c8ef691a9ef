<script lang="ts">
  import type { Mood } from '../animals';
  import Eyes from '../parts/Eyes.svelte';
  import Figure from '../parts/Figure.svelte';
  import Mouth from '../parts/Mouth.svelte';
  import { BLUE, RED, type Tones } from '../parts/palette';
  import Shaded from '../parts/Shaded.svelte';

  let { mood }: { mood: Mood } = $props();

  const SKIN: Tones = ['#9bd860', '#68b045'];
  const SHELL: Tones = ['#3c9d6b', '#26764f'];
</script>

<Figure {mood} limbs={{ kind: 'paw', tones: SKIN }}>
  {#snippet body()}
    <Shaded d="M100 98c36 0 56 24 56 50s-22 38-56 38-56-12-56-38 20-50 56-50z" tones={SHELL} />
    <path
      d="M51 128l12 7-3 20-13 5m13-5l10 18m79-45l-12 7 3 20 13 5m-13-5l-10 18"
      fill="none"
      stroke="#8bd39a"
      stroke-width="2.5"
    />
    {#each ['', 'matrix(-1 0 0 1 200 0)'] as transform (transform)}
      <g {transform}>
        <Shaded d="M72 170h22v18q0 6-6 6H71c-8 0-6-10-2-13z" tones={SKIN} depth={3} />
        <path d="M72 191h0m7 0h0m7 0h0" stroke="#f4f7c8" stroke-width="4" />
      </g>
    {/each}
    <Shaded
      d="M80 116h40c9 10 13 22 13 34 0 20-14 32-33 32s-33-12-33-32c0-12 4-24 13-34z"
      tones={['#ffe59a', '#e6b85c']}
    />
    <path
      d="M100 124v56m-29-39q29 8 58 0m-59 19q30 9 60 0"
      fill="none"
      stroke="#e6b85c"
      stroke-width="2.4"
    />
  {/snippet}
  {#snippet head()}
    <Shaded
      d="M0-39c26 0 40 16 42 36 8 26-14 40-42 40S-50 23-42-3c2-20 16-36 42-36z"
      tones={SKIN}
    />
    <g transform="rotate(-10) translate(0 -4)">
      <Shaded d="M-19-42c0-22 38-22 38 0z" tones={['#fff', '#c3d2e2']} depth={2} />
      <Shaded d="M-30-46q30-8 60 0l-5 17q-25-6-50 0z" tones={['#fff', '#c3d2e2']} depth={2} />
      <path d="M-25-37q25-6 50 0" fill="none" stroke={BLUE[1]} stroke-width="4" />
      <circle cy="-60" r="5.5" fill={RED[0]} />
    </g>
    <Eyes {mood} brow="#3f8433" y={-1} apart={20} blush="#ffa58f" />
    <path d="M-3 10h0m6 0h0" stroke="#4c9238" stroke-width="2.6" />
    <Mouth {mood} y={17} />
  {/snippet}
</Figure>
