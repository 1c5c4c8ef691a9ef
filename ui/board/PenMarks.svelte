<!-- The preview of a line, and rings around the dots in use. -->
<script lang="ts">
  import type { Colour } from '../backend';
  import type { Drawing } from './drawing.svelte';
  import { linePath, turnedPath } from './geometry';
  import type { Pen } from './pen.svelte';

  interface Props {
    pen: Pen;
    drawing: Drawing;
    colour: Colour | undefined;
    coins: boolean;
  }

  const { pen, drawing, colour, coins }: Props = $props();

  const { target, held, cursor, stretch } = $derived(pen);
</script>

<!-- In no group of their own, whose extent would follow a drag: see Bounds. -->
{#if target?.line && !drawing.has(target.line)}
  <path class="preview" data-colour={colour} d={linePath(target.line)} />
  {#if coins}<path class="string" data-colour={colour} d={turnedPath(target.line, 1)} />{/if}
{:else if target?.dot}
  <circle class="halo" data-colour={colour} cx={target.dot.x} cy={target.dot.y} r="0.19" />
{:else if stretch}
  <path
    class="stretch"
    data-colour={colour}
    d="M{stretch[0].x} {stretch[0].y}L{stretch[1].x} {stretch[1].y}"
  />
{/if}
{#if held}
  <circle class="held" data-colour={colour} cx={held.x} cy={held.y} r="0.18" />
  {#each drawing.reachableFrom(held) as dot, index (index)}
    <circle class="halo" data-colour={colour} cx={dot.x} cy={dot.y} r="0.19" />
  {/each}
{/if}
{#if cursor}<circle class="cursor" cx={cursor.x} cy={cursor.y} r="0.24" />{/if}

<style>
  path {
    stroke: var(--player);
    stroke-opacity: 0.45;
    stroke-width: var(--line-width);
  }

  .string {
    stroke-dasharray: 0 0.28 0.44 0.28;
    stroke-linecap: butt;
    stroke-opacity: 1;
  }

  :global(.plain) .preview {
    stroke-opacity: 0.75;
    stroke-width: calc(var(--line-width) * 2);
  }

  .stretch {
    stroke-width: calc(var(--line-width) / 2);
  }

  .halo {
    fill: var(--player);
    fill-opacity: 0.3;
  }

  .held {
    fill: var(--player);
  }

  .cursor {
    stroke: var(--focus);
    stroke-width: calc(var(--line-width) * 0.4);
  }
</style>
