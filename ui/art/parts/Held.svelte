<!-- What a character holds: the box that it has taken, or a heart. -->
<script lang="ts">
  import type { Mood } from '../animals';
  import { CREAM, GOLD, INK, RED } from './palette';
  import Shaded from './Shaded.svelte';

  let { mood }: { mood: Mood } = $props();

  const HEART = 'M0 21C-8 16-22 6-22-6c0-14 18-18 22-5 4-13 22-9 22 5C22 6 8 16 0 21z';
</script>

{#if mood === 'pleased'}
  <g transform="translate(174 107) rotate(12)">
    <path d="M-14-14h28v28h-28z" stroke={CREAM} stroke-width="10" />
    <path d="M-14-14h28v28h-28z" fill={GOLD[0]} stroke="#b5650f" stroke-width="5" />
    <path d="M-14-14h0m28 0h0m0 28h0m-28 0h0" stroke={CREAM} stroke-width="13" />
    <path d="M-14-14h0m28 0h0m0 28h0m-28 0h0" stroke={INK} stroke-width="9" />
  </g>
{:else if mood === 'kind'}
  <g transform="translate(97 152) rotate(-10)">
    <path d={HEART} stroke={CREAM} stroke-width="7" />
    <Shaded d={HEART} tones={RED} depth={4} />
    <path d="M-16-5q0-6 6-7" fill="none" stroke="#ffc6c4" stroke-width="3" />
  </g>
{/if}
