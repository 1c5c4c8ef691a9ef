<script lang="ts">
  import type { Component } from 'svelte';

  interface Props {
    icon: Component;
    label: string;
    onclick: () => unknown;
    primary?: boolean;
    /** Takes a whole row where the buttons stand in two columns. */
    wide?: boolean;
    disabled?: boolean;
    count?: number;
  }

  const { icon: Icon, label, onclick, primary, wide, disabled, count }: Props = $props();
</script>

<button class={['button', { primary, wide }]} {disabled} onclick={() => onclick()}>
  <Icon />
  <span>{label}</span>
  {#if count}<span class="count">{count}</span>{/if}
</button>

<style>
  button {
    position: relative;
    min-height: 3rem;
    padding: 0 0.4em;
  }

  .wide {
    grid-column: span 2;
  }

  .count {
    position: absolute;
    top: -0.4rem;
    inset-inline-end: -0.25rem;
    min-width: 1.35rem;
    padding: 0 0.3rem;
    border-radius: 1rem;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.8rem;
    line-height: 1.35rem;
  }

  @media (max-aspect-ratio: 11/10) {
    button {
      flex: 1;
      min-width: 0;
      min-height: 3.2rem;
    }
  }

  @media (max-aspect-ratio: 11/10) and (max-width: 48em) {
    button {
      flex-direction: column;
      gap: 0.15rem;
      padding: 0 0.1rem;
    }

    span {
      font-size: 0.8rem;
    }
  }
</style>
