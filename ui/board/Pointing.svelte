<!-- A hand that shows how to draw a line, by going from one of its dots to the other. -->
<script lang="ts">
  import Hand from '../art/Hand.svelte';
  import type { Colour, Line } from '../backend';
  import Bounds from './Bounds.svelte';
  import { ends, linePath } from './geometry';

  interface Props {
    line: Line;
    colour: Colour | undefined;
    /** How often it shows the stroke, before it rests on the line. */
    times?: number;
  }

  const { line, colour, times = 3 }: Props = $props();
  const [from, to] = $derived(ends(line));
</script>

{#key linePath(line)}
  <g
    class="pointing"
    aria-hidden="true"
    data-line={linePath(line)}
    style:--times={times}
    data-colour={colour}
  >
    <Bounds {from} {to} />
    <path d={linePath(line)} />
    <g transform="translate({(from.x + to.x) / 2} {(from.y + to.y) / 2})">
      <g class="hand" style:--dx="{(to.x - from.x) / 2}px" style:--dy="{(to.y - from.y) / 2}px">
        <g transform="scale(0.62)"><Hand /></g>
      </g>
    </g>
  </g>
{/key}

<style>
  .pointing {
    pointer-events: none;
  }

  path {
    fill: none;
    stroke: var(--player);
    stroke-dasharray: 0.08 0.15;
    stroke-linecap: round;
    stroke-width: calc(var(--line-width) * 0.8);
  }

  .hand {
    animation: stroke 1.3s ease-in-out var(--times);
  }

  @keyframes stroke {
    0%,
    15% {
      transform: translate(calc(-1 * var(--dx)), calc(-1 * var(--dy)));
    }
    70%,
    100% {
      transform: translate(var(--dx), var(--dy));
    }
  }
</style>
