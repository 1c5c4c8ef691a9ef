<!-- A player's mark on a tile of their colour, as it appears in their boxes. -->
<script lang="ts">
  import { isWide, type Player } from './players';

  const { player }: { player: Player } = $props();
</script>

<span class="token" data-colour={player.colour} aria-hidden="true">
  {#if player.picture}
    <img src={player.picture} alt="" draggable="false" />
  {:else}
    <span class={{ wide: isWide(player.mark) }}>{player.mark}</span>
  {/if}
</span>

<style>
  .token {
    display: inline-grid;
    flex: none;
    place-content: center;
    width: 1.9em;
    height: 1.9em;
    overflow: hidden;
    border-radius: 0.5em;
    background: var(--player);
    color: var(--on-player);
    font-family: var(--font-display);
    font-weight: 600;
    line-height: 1;
    white-space: nowrap;
  }

  img {
    width: 1.62em;
    height: 1.62em;
  }

  .token > span {
    font-size: 1.15em;
  }

  .token > .wide {
    font-size: 0.9em;
  }
</style>
