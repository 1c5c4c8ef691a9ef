<!-- The helpers that are switched on. -->
<script lang="ts">
  import { settings } from '../settings/settings.svelte';
  import type { Overview } from '../backend';
  import ChainMarks from './ChainMarks.svelte';
  import SafeMarks from './SafeMarks.svelte';

  const { overview }: { overview: Overview | undefined } = $props();
</script>

{#if overview && settings.now.showChains}<ChainMarks chains={overview.chains} />{/if}
{#if overview?.insight === 'full' && settings.now.showSafeLines}<SafeMarks {overview} />{/if}
