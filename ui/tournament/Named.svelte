<script lang="ts">
  import type { Player } from '../core/players';
  import Token from '../core/Token.svelte';

  const { player }: { player: Player } = $props();
</script>

<span title={player.name}><Token {player} /><bdi class="ellipsis">{player.name}</bdi></span>

<style>
  span {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-width: 0;
    font-weight: 800;
  }

  span > :global(.token) {
    font-size: 0.8em;
  }
</style>
