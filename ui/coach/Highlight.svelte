<!-- Boxes and lines that the coach is speaking of. -->
<script lang="ts">
  import type { Line, Square } from '../backend';
  import { boxPath, linePath } from '../board/geometry';

  interface Props {
    tone: 'note' | 'good' | 'bad';
    boxes?: Square[];
    lines?: Line[];
  }

  const { tone, boxes = [], lines = [] }: Props = $props();
</script>

<g class="highlight {tone}" style:--tone="var(--mark-{tone})">
  {#if boxes.length > 0}<path class="box" d={boxes.map(boxPath).join('')} />{/if}
  {#if lines.length > 0}
    {const d = $derived(lines.map(linePath).join(''))}
    <path class="glow" {d} />
    <path class="line" {d} />
  {/if}
</g>

<style>
  path {
    stroke: var(--tone);
  }

  .box {
    fill: var(--tone);
    fill-opacity: 0.22;
    stroke-width: calc(var(--line-width) * 0.3);
  }

  .glow {
    stroke-opacity: 0.25;
    stroke-width: calc(var(--line-width) * 2.7);
  }

  .line {
    stroke-dasharray: 0.08 0.15;
    stroke-width: calc(var(--line-width) * 0.9);
  }
</style>
