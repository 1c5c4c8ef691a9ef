<script lang="ts">
  import type { Component } from 'svelte';

  interface Props {
    icon: Component;
    label: string;
    /** Stands in for the label in a tall window. */
    short?: string;
    tip?: string;
    onclick: () => unknown;
    primary?: boolean;
    iconOnly?: boolean;
    disabled?: boolean;
    count?: number;
  }

  const {
    icon: Icon,
    label,
    short,
    tip,
    onclick,
    primary,
    iconOnly,
    disabled,
    count,
  }: Props = $props();
</script>

<button
  class={['button', { primary }]}
  aria-label={count ? `${label} ${count}` : label}
  title={iconOnly ? label : tip}
  {disabled}
  onclick={() => onclick()}
>
  <Icon />
  {#if !iconOnly || short}<span class={['label', { iconOnly }]} data-short={short ?? label}>
      {#if !iconOnly}<span>{label}</span>{/if}
    </span>{/if}
  {#if count}<span class="count">{count > 99 ? '99+' : count}</span>{/if}
</button>

<style>
  button {
    position: relative;
    flex: auto;
    gap: 0.35em;
    min-width: 0;
    min-height: 3rem;
    padding: 0 0.35em;
  }

  .label {
    max-width: 100%;
    overflow-x: clip;
    text-overflow: ellipsis;
  }

  .iconOnly {
    display: none;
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

  @container window (max-height: 41rem) {
    button {
      min-height: var(--finger, 2.4rem);
    }
  }

  @media (max-aspect-ratio: 11/10) {
    button {
      flex-direction: column;
      gap: 0.15rem;
      min-width: 2.3rem;
      min-height: 3.2rem;
      padding: 0 0.1rem;
    }

    .iconOnly {
      display: block;
    }

    .label > span {
      display: none;
    }

    .label::before {
      content: attr(data-short);
      display: block;
      font-size: min(0.85rem, 2.9vw);
    }
  }
</style>
