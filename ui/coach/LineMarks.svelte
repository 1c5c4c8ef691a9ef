<!-- Lines that the coach is speaking of: to draw, not to draw, or being looked at. -->
<script lang="ts">
  import type { Line } from '../backend';
  import { linePath } from '../board/geometry';

  const { tone, lines }: { tone: 'note' | 'good' | 'bad'; lines: Line[] } = $props();
  const d = $derived(lines.map(linePath).join(''));
</script>

{#if lines.length > 0}
  <g class="highlight {tone}" style:stroke="var(--mark-{tone})">
    <path class="glow" {d} />
    {#if tone === 'bad'}<path class="ground" {d} />{/if}
    <path class="line" {d} />
  </g>
{/if}

<style>
  .glow {
    stroke-opacity: 0.25;
    stroke-width: calc(var(--line-width) * 2.7);
  }

  .line {
    stroke-dasharray: 0.08 0.15;
    stroke-width: calc(var(--line-width) * 0.9);
  }

  /* Red would be lost on an orange line. */
  .ground {
    stroke: var(--paper);
    stroke-opacity: 0.55;
    stroke-width: var(--line-width);
  }

  /* So that it differs from a good one in more than its colour. */
  .bad .line {
    stroke-dasharray: 0.001 0.124;
    stroke-width: calc(var(--line-width) * 0.75);
  }
</style>
