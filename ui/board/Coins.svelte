<!-- The same position as strings and coins: each free line turns across itself into a string. -->
<script lang="ts">
  import type { Drawing, Tile } from './drawing.svelte';
  import { centre, dotsPath, turnedPath } from './geometry';

  /** `share` runs from 0, the board, to 1. */
  const { drawing, share }: { drawing: Drawing; share: number } = $props();
  const { columns, rows, shape } = $derived(drawing.size);

  function coins(tile: Tile): string {
    return dotsPath(drawing.freeBoxes(tile).map(centre));
  }
</script>

<g class="coins" style:--share={share}>
  {#if !shape}<rect x="-0.5" y="-0.5" width={columns + 1} height={rows + 1} rx="0.1" />{/if}
  {#each drawing.tiles as tile (tile)}
    {const free = $derived(drawing.freeLines(tile))}
    <path class="strings" d={free.map((line) => turnedPath(line, share)).join('')} />
  {/each}
  {#each drawing.tiles as tile (tile)}
    {const d = $derived(coins(tile))}
    <path class="rim" {d} />
    <path class="face" {d} />
  {/each}
</g>

<style>
  rect,
  .strings {
    stroke: var(--edge);
    stroke-opacity: var(--share);
    stroke-width: calc(var(--line-width) * 0.5);
  }

  .strings {
    stroke: var(--ink-soft);
    stroke-opacity: calc(0.3 + 0.7 * var(--share));
  }

  .rim {
    stroke: var(--coin-rim);
    stroke-width: calc(0.52px * var(--share));
  }

  .face {
    stroke: var(--coin);
    stroke-width: calc(0.41px * var(--share));
  }
</style>
