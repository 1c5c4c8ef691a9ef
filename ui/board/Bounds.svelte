<!--
  Fixes the extent of the group that holds it, and paints nothing. When a group grows or shrinks a
  little, WebKit repaints only the strip between its old and new edge. It measures that strip in 64ths
  of a box, so on large boxes it is empty: the paper is painted, and a hairline cuts through the rest.
-->
<script lang="ts">
  import type { Point } from './geometry';

  /** It reaches a box beyond these dots. `unit` is a box's side in the group's coordinates. */
  const { from, to, unit = 1 }: { from: Point; to: Point; unit?: number } = $props();
</script>

<rect
  x={(from.x - 1) * unit}
  y={(from.y - 1) * unit}
  width={(to.x - from.x + 2) * unit}
  height={(to.y - from.y + 2) * unit}
  fill="none"
  stroke="none"
/>
