<!-- What floats around a character to show its mood. -->
<script lang="ts">
  import type { Mood } from '../animals';
  import { BLUE, GOLD, INK, ORANGE, RED, TEAL } from './palette';

  let { mood }: { mood: Mood } = $props();

  const SPARKLE = 'M0-10Q2-2 10 0 2 2 0 10-2 2-10 0-2-2 0-10z';
  const STAR = 'M0-10l3 6 7 1-5 5 1 7-6-3-6 3 1-7-5-5 7-1z';
  const RIBBON = 'M-5-2h10v4H-5z';
  const HEART = 'M0 9C-14 0-7-13 0-4 7-13 14 0 0 9z';

  type Scrap = [shape: string, colour: string, x: number, y: number, turn: number, size: number];

  const SCRAPS: Partial<Record<Mood, Scrap[]>> = {
    pleased: [
      [SPARKLE, GOLD[1], 180, 64, 0, 1],
      [SPARKLE, GOLD[1], 165, 45, 0, 0.55],
    ],
    congratulating: [
      [STAR, GOLD[1], 22, 52, -15, 1.3],
      [STAR, GOLD[1], 178, 36, 15, 1.3],
      [RIBBON, RED[0], 34, 20, 40, 1],
      [RIBBON, BLUE[0], 12, 24, -50, 0.8],
      [RIBBON, TEAL[0], 14, 86, 30, 1],
      [RIBBON, BLUE[0], 172, 72, -35, 1],
      [RIBBON, RED[0], 189, 88, 60, 0.8],
      [RIBBON, TEAL[0], 162, 11, -20, 0.9],
      [RIBBON, RED[0], 190, 11, 50, 0.7],
    ],
    kind: [
      [HEART, RED[0], 26, 68, -15, 1.3],
      [HEART, RED[0], 20, 40, 10, 0.8],
    ],
  };
</script>

{#if mood === 'thinking'}
  <g fill="#fff" stroke="#9b8fa6" stroke-width="2">
    <circle cx="159" cy="61" r="3.5" />
    <circle cx="169" cy="49" r="5.5" />
    <rect x="143" y="5" width="54" height="33" rx="16.5" />
  </g>
  <path d="M157 22h0m13 0h0m13 0h0" stroke={INK} stroke-width="8.5" />
{:else if mood === 'surprised'}
  <path
    d="M34 46L23 33M26 64l-16-6m15 25l-14 2M166 46l11-13m-3 31l16-6m-15 25l14 2"
    stroke={ORANGE[1]}
    stroke-width="5.5"
  />
{/if}
{#each SCRAPS[mood] ?? [] as [d, colour, x, y, turn, size], index (index)}
  <path
    {d}
    fill={colour}
    stroke={colour}
    stroke-width="2.5"
    transform="translate({x} {y}) rotate({turn}) scale({size})"
  />
{/each}
