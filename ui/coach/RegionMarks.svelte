<!-- Parts of the board that are played apart, each as one tinted patch, with a label if it has one. -->
<script lang="ts">
  import type { Square } from '../backend';
  import { centre, distance } from '../board/geometry';
  import Tag from './Tag.svelte';

  const { regions }: { regions: { boxes: Square[]; label?: string }[] } = $props();

  /** Neighbours differ in depth, since every colour already means something on the board. */
  const DEPTHS = [0.1, 0.24, 0.17];

  const patch = (boxes: Square[]): string =>
    boxes.map(({ column, row }) => `M${column} ${row}h1v1h-1z`).join('');

  function middlemost(boxes: Square[]): Square | undefined {
    const mean = (of: (box: Square) => number): number =>
      boxes.reduce((sum, box) => sum + of(box), 0) / boxes.length + 0.5;
    const middle = { x: mean(({ column }) => column), y: mean(({ row }) => row) };
    return boxes.toSorted((a, b) => distance(centre(a), middle) - distance(centre(b), middle))[0];
  }
</script>

{#each regions as { boxes, label }, index (index)}
  {const box = $derived(label ? middlemost(boxes) : undefined)}
  <path class="region" fill-opacity={DEPTHS[index % DEPTHS.length]} d={patch(boxes)} />
  {#if box && label}<g class="nimber"><Tag at={centre(box)} text={label} tone="strong" /></g>{/if}
{/each}

<style>
  .region {
    fill: var(--accent);
  }
</style>
