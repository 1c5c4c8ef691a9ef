<!-- A brief swell over a move that is already fully drawn, so nothing waits for it. -->
<script lang="ts">
  import type { Colour, Move } from '../backend';
  import { boxPath, linePath } from './geometry';

  const { move, colour }: { move: Move; colour: Colour | undefined } = $props();
</script>

<!-- In no group of their own, whose extent would change with every frame: see Bounds. -->
<path class="line" data-colour={colour} d={linePath(move.line)} />
{#each move.boxes as box (box)}<path class="box" data-colour={colour} d={boxPath(box)} />{/each}

<style>
  path {
    stroke: var(--player);
    stroke-width: 0;
  }

  .line {
    animation: settle var(--gentle) ease-out;
  }

  .box {
    fill: var(--paper);
    fill-opacity: 0;
    animation: claim calc(var(--gentle) * 1.5) ease-out;
  }

  @keyframes settle {
    from {
      stroke-width: calc(var(--line-width) * 2.2);
    }
    to {
      stroke-width: calc(var(--line-width) * var(--line-scale));
    }
  }

  @keyframes claim {
    from {
      fill-opacity: 0.8;
    }
    35% {
      stroke-width: calc(var(--line-width) * 1.5);
    }
  }
</style>
