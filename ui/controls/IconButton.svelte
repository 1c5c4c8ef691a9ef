<script lang="ts">
  import type { Component } from 'svelte';

  const {
    icon: Icon,
    label,
    onclick,
  }: { icon: Component; label: string; onclick: () => unknown } = $props();
</script>

<button class="button square" aria-label={label} title={label} {onclick}><Icon /></button>
