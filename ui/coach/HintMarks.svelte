<script lang="ts">
  import Highlight from './Highlight.svelte';
  import type { Hints } from './hints.svelte';

  const { hints }: { hints: Hints } = $props();
</script>

{#if hints.hint}
  <Highlight tone="note" boxes={hints.hint.boxes} />
  {#if hints.showsLine}<Highlight tone="good" lines={[hints.hint.line]} />{/if}
{/if}
