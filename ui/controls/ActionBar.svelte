<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="actions">{@render children()}</div>

<style>
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.65rem 0.5rem;
  }

  @media (max-aspect-ratio: 11/10) {
    .actions {
      flex-wrap: nowrap;
      gap: 0.3rem;
    }
  }
</style>
