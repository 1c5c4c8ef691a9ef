<!-- Column letters and row numbers along the edges in view. -->
<script lang="ts">
  import type { Size } from '../backend';
  import { MARGIN, type Camera } from '../board/camera.svelte';
  import { columnName } from './describing';

  const { size, camera }: { size: Size; camera: Camera } = $props();

  const INSET = 0.24;

  function inView(start: number, length: number, boxes: number): number[] {
    return Array.from({ length: boxes + 1 }, (_, at) => at).filter(
      (at) => at >= start && at <= start + length,
    );
  }

  const { x, y, width, height } = $derived(camera.view);
  const left = $derived((Math.max(x, -MARGIN) + INSET) * 100);
  const top = $derived((Math.max(y, -MARGIN) + INSET) * 100);
</script>

<g
  aria-hidden="true"
  transform="scale(0.01)"
  style:font-size="{Math.max(20, 1100 / camera.scale)}px"
>
  {#each inView(x, width, size.columns) as column (column)}
    <text x={column * 100} y={top}>{columnName(column)}</text>
  {/each}
  {#each inView(y, height, size.rows) as row (row)}<text x={left} y={row * 100}>
      {row + 1}
    </text>{/each}
</g>

<style>
  text {
    fill: var(--ink-soft);
    font-weight: 800;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
