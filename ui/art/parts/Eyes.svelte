<!-- Eyes, brows and cheeks, about the middle of a head. -->
<script lang="ts">
  import type { Mood } from '../animals';
  import { INK } from './palette';

  interface Props {
    mood: Mood;
    brow: string;
    apart?: number;
    y?: number;
    size?: number;
    lid?: string;
    blush?: string;
  }

  let { mood, brow, apart = 19, y = 0, size = 1, lid = INK, blush = '#ff8f8f' }: Props = $props();

  const BROWS: Partial<Record<Mood, [left: string, right: string]>> = {
    thinking: ['M-6-14q5-3 12-2', 'M-6-17q6-6 12-1'],
    surprised: ['M-6-18q6-6 12-1', 'M-6-19q6-5 12 1'],
    kind: ['M-7-14q4-4 10-4', 'M-3-18q6 0 10 4'],
  };
</script>

{#each [-1, 1] as side, index (side)}
  <g transform="translate({side * apart} {y}) scale({size})">
    <ellipse cx={side * 10} cy="15" rx="7.5" ry="4.8" fill={blush} opacity="0.75" />
    {#if mood === 'pleased' || mood === 'congratulating'}
      <path d="M-8 3c2-11 14-11 16 0" fill="none" stroke={lid} stroke-width="4" />
    {:else if mood === 'surprised'}
      <ellipse rx="11" ry="12.5" fill="#fff" stroke={brow} stroke-width="1.2" />
      <circle r="5.6" fill={INK} />
      <circle cx="-1.8" cy="-2" r="1.8" fill="#fff" />
    {:else if mood === 'thinking'}
      <ellipse rx="9.5" ry="10.5" fill="#fff" stroke={brow} stroke-width="1.2" />
      <circle cx="3" cy="-4" r="6.3" fill={INK} />
      <circle cx="3" cy="-6.6" r="1.9" fill="#fff" />
    {:else}
      <ellipse rx="9.5" ry="10.5" fill="#fff" />
      <ellipse cx={-side * 0.9} cy="0.4" rx="7.8" ry="9" fill={INK} />
      <circle cx={-side * 0.9 - 2.4} cy="-3.2" r="3" fill="#fff" />
      <circle cx={-side * 0.9 + 2.8} cy="3.8" r="1.3" fill="#fff" />
    {/if}
    {#if BROWS[mood]}
      <path d={BROWS[mood][index]} fill="none" stroke={brow} stroke-width="3" />
    {/if}
  </g>
{/each}
