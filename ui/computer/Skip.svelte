<!-- Offered while the computer takes a chain, or while computers play each other. -->
<script lang="ts">
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import { commands } from '../backend';
  import { t } from '../text';
</script>

<button class="button primary" onclick={() => commands.skipAhead()}>
  <FastForward />{t('computer.skip')}
</button>

<style>
  button {
    position: absolute;
    bottom: -0.5rem;
    left: 50%;
    border-radius: 2rem;
    translate: -50%;
  }
</style>
