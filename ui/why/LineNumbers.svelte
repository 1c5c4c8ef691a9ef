<!-- The order in which these lines are drawn, on each in its player's colour. -->
<script lang="ts">
  import type { Move } from '../backend';
  import { middle } from '../board/geometry';
  import type { Player } from '../core/players';

  const { moves, players }: { moves: Move[]; players: Player[] } = $props();

  /** More would be too small to read. */
  const MOST = 40;
</script>

{#each moves.length <= MOST ? moves : [] as { line, player }, index (index)}
  {const { x, y } = $derived(middle(line))}
  <g class="order" data-colour={players[player]?.colour} transform="translate({x} {y}) scale(0.01)">
    <circle r="13" />
    <text y="5.5">{index + 1}</text>
  </g>
{/each}

<style>
  circle {
    fill: var(--paper);
    stroke: var(--player);
    stroke-width: 2.5;
  }

  text {
    fill: var(--ink);
    font-size: 16px;
    font-weight: 800;
    text-anchor: middle;
  }
</style>
