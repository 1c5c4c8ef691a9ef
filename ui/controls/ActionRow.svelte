<!-- One row of large buttons. In a tall window all rows join into one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="row">{@render children()}</div>

<style>
  .row {
    display: flex;
    gap: 0.45rem;
  }

  @media (max-aspect-ratio: 11/10) {
    .row {
      display: contents;
    }
  }
</style>
