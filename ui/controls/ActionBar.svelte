<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="actions">{@render children()}</div>

<style>
  .actions {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.65rem 0.5rem;
  }

  @media (max-aspect-ratio: 11/10) {
    .actions {
      display: flex;
      gap: 0.35rem;
    }
  }
</style>
