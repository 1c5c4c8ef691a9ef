<!-- The helpers that are switched on. -->
<script lang="ts">
  import type { Overview } from '../backend';
  import { settings } from '../core/settings.svelte';
  import ChainMarks from './ChainMarks.svelte';
  import SafeMarks from './SafeMarks.svelte';

  const { overview }: { overview: Overview | undefined } = $props();
</script>

{#if overview && settings.now.showChains}<ChainMarks chains={overview.chains} />{/if}
{#if overview?.insight === 'full' && settings.now.showSafeLines}<SafeMarks {overview} />{/if}
