<script lang="ts">
  import type { Mood } from '../animals';
  import Eyes from '../parts/Eyes.svelte';
  import Figure from '../parts/Figure.svelte';
  import Mouth from '../parts/Mouth.svelte';
  import { CREAM, GOLD, TEAL, type Tones } from '../parts/palette';
  import Shaded from '../parts/Shaded.svelte';

  let { mood }: { mood: Mood } = $props();

  const FUR: Tones = ['#e3cbbd', '#bd9c8e'];
  const PINK = '#fa9fae';
  const pricked = $derived(mood === 'surprised' || mood === 'congratulating');
</script>

<Figure {mood} limbs={{ kind: 'paw', tones: FUR, mitten: CREAM }} shift="translate(0 3)">
  {#snippet body()}
    <Shaded
      d="M130 162c0-9 11-11 15-6 8-1 12 8 7 13 2 8-7 13-13 9-9 1-13-9-9-16z"
      tones={['#fff', '#dcc8bf']}
      depth={3}
    />
    <Shaded d="M78 118h44c8 12 12 26 12 40H66c0-14 4-28 12-40z" tones={FUR} />
    <Shaded
      d="M79 124h7l2 16h24l2-16h7l-2 27 15 4c2 18-6 30-16 31H82c-10-1-18-13-16-31l15-4z"
      tones={TEAL}
    />
    <path d="M85 145h0m30 0h0" stroke={GOLD[0]} stroke-width="6" />
    <path d="M91 157h18v6c0 10-18 10-18 0z" fill={TEAL[1]} />
    {#each ['', 'matrix(-1 0 0 1 200 0)'] as transform (transform)}
      <g {transform}>
        <Shaded
          d="M95 187c0 6-4 7-10 7H66c-10 0-10-13 2-15 12-2 27 0 27 8z"
          tones={FUR}
          depth={3}
        />
        <path d="M66 189v4m7-4v4" stroke={FUR[1]} stroke-width="1.6" />
      </g>
    {/each}
  {/snippet}
  {#snippet head()}
    {#each pricked ? [1, -1] : [1] as side (side)}
      <g transform="scale({side} 1)">
        <Shaded d="M-26-24c-10-16-14-50-3-57C-15-87-3-54-6-28z" tones={FUR} depth={2} />
        <path d="M-20-32c-7-12-10-35-6-40 7-1 14 22 13 38z" fill={PINK} />
      </g>
    {/each}
    {#if !pricked}
      <Shaded d="M6-28C4-48 10-72 24-73c14 2 10 30 2 49z" tones={FUR} depth={2} />
      <path d="M13-33c-1-10 2-24 8-29 5 4 4 20 0 31z" fill={PINK} />
      <Shaded d="M18-70c10-10 32 4 34 22-1 9-22 1-29-11z" tones={FUR} depth={2} />
    {/if}
    <Shaded
      d="M0-36c22 0 36 13 40 32 14 28-12 41-40 41S-54 24-40-4c4-19 18-32 40-32z"
      tones={FUR}
    />
    <path d="M0 4c8 0 21 8 21 18S10 35 0 35s-21-3-21-13S-8 4 0 4z" fill={CREAM} />
    <Eyes {mood} brow="#8d6a5e" y={-2} apart={20} />
    {#if mood === 'calm' || mood === 'pleased'}
      <path d="M-4.5 20h9v8h-9z" fill="#fff" stroke={FUR[1]} stroke-width="1.4" />
    {/if}
    <Mouth {mood} y={18} muzzle />
    <path d="M-4 10h8l-4 4z" fill="#ee7389" stroke="#ee7389" stroke-width="4" />
  {/snippet}
</Figure>
