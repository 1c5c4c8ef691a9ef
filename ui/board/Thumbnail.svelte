<!-- A position in four paths, light enough to show hundreds at once. -->
<script lang="ts">
  import type { Move, Size, Square } from '../backend';
  import { dotsPath, linePath } from './geometry';
  import { dotsOf, hasBox } from './shape';

  const { size, moves = [] }: { size: Size; moves?: Move[] } = $props();

  const dots = $derived(dotsOf(size));
  const boxes = $derived(
    dots.map(({ x, y }) => ({ column: x, row: y })).filter((box) => hasBox(size, box)),
  );
  /** An empty shape is shown as its figure, in tiles. */
  const isFigure = $derived(!!size.shape && moves.length === 0);
  const tile = ({ column, row }: Square): string => `M${column}.14 ${row}.14h.72v.72h-.72z`;
</script>

<svg viewBox="-0.3 -0.3 {size.columns + 0.6} {size.rows + 0.6}" aria-hidden="true">
  {#if size.shape}<path class={isFigure ? 'figure' : 'floor'} d={boxes.map(tile).join('')} />{/if}
  {#if !isFigure}
    <path class="taken" d={moves.flatMap((move) => move.boxes.map(tile)).join('')} />
    <path class="lines" d={moves.map(({ line }) => linePath(line)).join('')} />
    <path class="dots" d={dotsPath(dots)} />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 0.16;
  }

  .figure {
    fill: var(--player, var(--accent));
    stroke: var(--player, var(--accent));
  }

  .floor,
  .taken {
    fill: var(--edge);
  }

  .floor {
    fill-opacity: 0.5;
  }

  .lines {
    stroke: var(--blue);
  }

  .dots {
    stroke: var(--dot);
    stroke-width: 0.25;
  }
</style>
