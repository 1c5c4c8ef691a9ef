<!-- For a child who can't read the signs: the face of whoever gets the marked boxes. -->
<script lang="ts">
  import type { MarkedBoxes } from '../coach/marks';
  import type { Player } from '../core/players';

  /** The first of the players is the one to move. */
  const { mark, boxes, players }: MarkedBoxes & { players: (Player | undefined)[] } = $props();

  const picture = $derived(mark !== 'look' && players[mark === 'take' ? 0 : 1]?.picture);
</script>

{#if picture}
  {#each boxes as { column, row } (`${column} ${row}`)}
    <image
      aria-hidden="true"
      href={picture}
      x={column + 0.36}
      y={row + 0.36}
      width="0.44"
      height="0.44"
      opacity="0.7"
    />
  {/each}
{/if}
