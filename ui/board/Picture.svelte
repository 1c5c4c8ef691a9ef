<!-- A small board that is only looked at. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Move, Size, Variant } from '../backend';
  import type { Player } from '../core/players';
  import { Drawing } from './drawing.svelte';
  import Pieces from './Pieces.svelte';

  interface Props {
    size: Size;
    moves?: Move[];
    players?: Player[];
    lastTurnStart?: number;
    variant?: Variant;
    /** Drawn over it, in its coordinates. */
    children?: Snippet;
  }

  const { size, moves = [], players = [], lastTurnStart, variant, children }: Props = $props();
  const drawing = $derived(new Drawing(size, moves, lastTurnStart, variant));
  const longest = $derived(Math.max(size.columns, size.rows));
  const margin = $derived(0.2 + longest * 0.08);
</script>

<svg
  viewBox="{-margin} {-margin} {size.columns + 2 * margin} {size.rows + 2 * margin}"
  style:--dot-size="{Math.min(0.16 + longest * 0.025, 0.5)}px"
  style:--line-width="{Math.min(0.08 + longest * 0.012, 0.25)}px"
  aria-hidden="true"
>
  <Pieces
    {drawing}
    {players}
    plain={longest > 20}
    detailed={longest <= 3 && moves.length > 0 ? drawing.tiles : []}
  />
  {@render children?.()}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  svg :global(.pieces.plain) {
    shape-rendering: auto;
  }
</style>
