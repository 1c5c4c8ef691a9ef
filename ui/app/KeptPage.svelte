<!--
  A page stays mounted while another covers it, so it keeps its state. Its elements leave the
  document meanwhile, so there is only ever one board, one status and one title.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { provideInView } from '../core/inView';
  import { takeOut } from './takeOut';

  const { isInView, children }: { isInView: boolean; children: Snippet } = $props();
  provideInView(() => isInView);

  let page: HTMLElement;
  let focused: HTMLElement | null = null;
  let putBack: (() => void) | undefined;

  $effect(() => {
    if (isInView) putBack?.();
    putBack = isInView ? undefined : (putBack ?? takeOut(page, focused));
  });
</script>

<!-- Svelte places the outer element, and never asks where the inner one is. -->
<div>
  <div bind:this={page} onfocusin={({ target }) => (focused = target as HTMLElement)}>
    {@render children()}
  </div>
</div>

<style>
  div {
    display: contents;
  }
</style>
