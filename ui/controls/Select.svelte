<script lang="ts" generics="T">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Snippet } from 'svelte';

  let {
    value = $bindable(),
    label,
    children,
  }: { value: T; label: string; children: Snippet } = $props();
</script>

<div class="select">
  <select class="field" aria-label={label} bind:value>{@render children()}</select>
  <ChevronDown />
</div>

<style>
  .select {
    position: relative;
  }

  select {
    padding-inline-end: 1.7rem;
    appearance: none;
    -webkit-appearance: none;
    font-size: 0.95rem;
  }

  .select :global(.lucide) {
    position: absolute;
    top: 0.75rem;
    inset-inline-end: 0.45rem;
    pointer-events: none;
  }
</style>
