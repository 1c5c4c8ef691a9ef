<script lang="ts">
  import type { Component } from 'svelte';

  interface Props {
    icon: Component;
    label: string;
    /** Stands in for the label in a narrow window. */
    short?: string;
    onclick: () => unknown;
    primary?: boolean;
    /** Takes a whole row where the buttons stand in two columns. */
    wide?: boolean;
    disabled?: boolean;
    count?: number;
  }

  const { icon: Icon, label, short, onclick, primary, wide, disabled, count }: Props = $props();
</script>

<button
  class={['button', { primary, wide }]}
  aria-label={label}
  {disabled}
  onclick={() => onclick()}
>
  <Icon />
  <span class="label">{label}</span>
  <span class="short" aria-hidden="true" data-text={short ?? label}></span>
  {#if count}<span class="count">{count}</span>{/if}
</button>

<style>
  button {
    position: relative;
    flex: 1 1 40%;
    min-height: 3rem;
    padding: 0 0.4em;
  }

  .wide {
    flex-basis: 100%;
  }

  .short {
    display: none;
  }

  .short::before {
    content: attr(data-text);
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

  @media (max-height: 36em) {
    button {
      min-height: 2.4rem;
    }
  }

  @media (max-aspect-ratio: 11/10) {
    button,
    .wide {
      flex: 1 1 auto;
      min-width: 0;
      min-height: 3.2rem;
      flex-direction: column;
      gap: 0.15rem;
      padding: 0 0.1rem;
    }

    .label {
      display: none;
    }

    .short {
      display: block;
      font-size: 0.78rem;
      white-space: nowrap;
    }
  }
</style>
