<!-- After a run of wins or losses, the next opponent up or down. -->
<script lang="ts">
  import type { Level } from '../backend';
  import { playComputer } from '../computer/actions';
  import LevelIcon from '../core/LevelIcon.svelte';
  import { t } from '../text';

  const { level, isUp }: { level: Level; isUp: boolean } = $props();
</script>

<button class="button" onclick={() => playComputer(level)}>
  <LevelIcon {level} />
  {t(isUp ? 'computer.offerUp' : 'computer.offerDown', { name: t(`level.${level}.name`) })}
</button>

<style>
  button {
    padding: 0.3em 0.6em;
  }
</style>
