<script lang="ts">
  import type { Component } from 'svelte';
  import Beckon from './Beckon.svelte';

  interface Props {
    icon: Component;
    label: string;
    /** Stands in for the label where the buttons are in one row. */
    short?: string;
    tip?: string;
    onclick: () => unknown;
    primary?: boolean;
    iconOnly?: boolean;
    disabled?: boolean;
    count?: number;
    /** A hand points at it. */
    beckons?: boolean;
    /** For one that switches something on and off. */
    pressed?: boolean;
    /** It moves on, so the second half of a double click must not press what comes next. */
    once?: boolean;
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
    beckons,
    pressed,
    once,
  }: Props = $props();
</script>

<button
  class={['button', { primary: primary || pressed }]}
  aria-pressed={pressed}
  aria-label={count ? `${label} ${count}` : label}
  title={iconOnly ? label : tip}
  {disabled}
  onclick={({ detail }) => (once && detail === 2) || onclick()}
>
  <Icon />
  {#if !iconOnly || short}<span class={['label', { iconOnly }]} data-short={short ?? label}>
      {#if !iconOnly}<span>{label}</span>{/if}
    </span>{/if}
  {#if count}<span class="count">{count > 99 ? '99+' : count}</span>{/if}
  {#if beckons}<Beckon />{/if}
</button>

<style>
  button {
    position: relative;
    flex: auto;
    gap: 0.35em;
    min-width: min-content;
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

  :global(:root:not([data-layout='roomy'])) {
    button {
      flex-direction: column;
      gap: 0.1rem;
      min-width: auto;
      min-height: max(var(--finger, 0px), clamp(2.5rem, 9vh, 3.2rem));
      padding: 0 0.15rem;
      border-radius: 0.65rem;
    }

    .count {
      top: -0.25rem;
      min-width: 1.1rem;
      font-size: 0.7rem;
      line-height: 1.1rem;
    }

    button > :global(:is(.lucide, .picture-icon)) {
      margin-inline: 0.3rem;
    }

    @container window (min-width: 36em) {
      .iconOnly {
        display: block;
      }
    }

    .label > span {
      display: none;
    }

    .label::before {
      content: attr(data-short);
      display: block;
      font-size: min(0.9rem, 2.75vw);
      line-height: 1;
    }
  }
</style>
