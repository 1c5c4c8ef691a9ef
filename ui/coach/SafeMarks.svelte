<!-- Safe lines are dotted green; the others say how many boxes they give away. -->
<script lang="ts">
  import type { Overview } from '../backend';
  import { linePath, middle } from '../board/geometry';
  import Tag from './Tag.svelte';

  const { overview }: { overview: Overview } = $props();

  /** More than this would be too small to read, and slow to lay out. */
  const MOST_TAGS = 400;
</script>

<path class="safe" d={overview.safe.map(linePath).join('')} />
{#if overview.gifts.length <= MOST_TAGS}
  {#each overview.gifts as { line, boxes } (linePath(line))}
    <Tag at={middle(line)} text={String(boxes)} tone="bad" size={26} />
  {/each}
{:else}
  <path class="gift" d={overview.gifts.map(({ line }) => linePath(line)).join('')} />
{/if}

<style>
  path {
    stroke: var(--mark-good);
    stroke-dasharray: 0.001 0.124;
    stroke-width: calc(var(--line-width) * 0.55);
  }

  .gift {
    stroke: var(--mark-bad);
    stroke-dasharray: 0 0.45 0.1 0.45;
  }
</style>
