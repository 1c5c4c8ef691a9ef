<!-- After a run of wins or losses, the next opponent up or down. -->
<script lang="ts">
  import type { Character } from '../backend';
  import { playComputer } from '../computer/actions';
  import Face from '../core/Face.svelte';
  import { t } from '../text';

  const { character, isUp }: { character: Character; isUp: boolean } = $props();
</script>

<button class="button" onclick={() => playComputer(character)}>
  <Face {character} />
  {t(isUp ? 'computer.offerUp' : 'computer.offerDown', { name: t(`character.${character}.name`) })}
</button>

<style>
  button {
    padding: 0.3em 0.6em;
  }
</style>
