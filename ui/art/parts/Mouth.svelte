<script lang="ts">
  import type { Mood } from '../animals';
  import { INK } from './palette';

  /** A muzzle has a parted upper lip, which hangs from the nose. */
  let { mood, y, muzzle = false }: { mood: Mood; y: number; muzzle?: boolean } = $props();

  const INSIDE = '#7a2a3c';
  const TONGUE = '#ff8a94';
</script>

<g transform="translate(0 {y})">
  {#if mood === 'surprised'}
    <ellipse cy="6" rx="6" ry="7.5" fill={INSIDE} />
    <ellipse cy="10" rx="3.6" ry="2.6" fill={TONGUE} />
  {:else if mood === 'congratulating'}
    <path d="M-11-2q11 3 22 0c5 0 0 17-11 17S-16-2-11-2z" fill={INSIDE} />
    <path d="M-7 11q7-7 14 0-7 6-14 0z" fill={TONGUE} />
  {:else if mood === 'kind'}
    <path d="M-8 0q8 2 16 0c3 1-1 10-8 10S-11 1-8 0z" fill={INSIDE} />
    <path d="M-5 7q5-4 10 0-5 4-10 0z" fill={TONGUE} />
  {:else}
    <g fill="none" stroke={INK} stroke-width="2.8">
      {#if mood === 'thinking'}
        <path d="M-6 4q5-3 11-2" />
      {:else if mood === 'pleased'}
        <path d={muzzle ? 'M-13-1c3 8 11 7 13 1 2 6 10 7 13-1' : 'M-13-1c5 11 21 11 26 0'} />
      {:else}
        <path d={muzzle ? 'M-9 1c2 4 8 4 9-2 1 6 7 6 9 2' : 'M-9 1q9 8 18 0'} />
      {/if}
    </g>
  {/if}
</g>
