<!-- One row of large buttons. Where the buttons are under the board, all rows join into one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="row">{@render children()}</div>

<style>
  .row {
    display: contents;
  }

  :global([data-layout='roomy']) .row {
    display: flex;
    gap: 0.45rem;
  }
</style>
