<!-- After a run of wins or losses, the next opponent up or down. -->
<script lang="ts">
  import type { Level } from '../backend';
  import { playComputer } from '../computer/actions';
  import LevelIcon from '../core/LevelIcon.svelte';
  import type { Game } from '../game/game.svelte';
  import { t } from '../text';

  const { game, level }: { game: Game; level: Level } = $props();
  const isUp = $derived(!game.players[game.shown.winners[0] ?? 0]?.computer);
</script>

<button class="button" onclick={() => playComputer(game, level)}>
  <LevelIcon {level} />
  {t(isUp ? 'computer.offerUp' : 'computer.offerDown', { name: t(`level.${level}.name`) })}
</button>

<style>
  button {
    padding: 0.3em 0.6em;
  }
</style>
