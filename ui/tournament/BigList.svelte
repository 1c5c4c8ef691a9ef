<!-- A list as large as the window allows. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { scrolls } from '../core/scrolls';

  interface Props {
    label: string;
    items: Item[];
    /** In ems, with the gap around it. */
    rowWidth: number;
    row: Snippet<[Item, number]>;
  }

  const { label, items, rowWidth, row }: Props = $props();

  const ROW_HEIGHT = 2;
  const SMALLEST_TEXT = 16;

  let [width, height] = $state([0, 0]);
  const rowsIn = (columns: number): number => Math.ceil(items.length / columns);
  const sizeWith = (columns: number): number =>
    Math.min(width / columns / rowWidth, height / rowsIn(columns) / ROW_HEIGHT);
  const best = $derived([1, 2, 3, 4].reduce((a, b) => (sizeWith(b) > sizeWith(a) ? b : a)));
  const columns = $derived(sizeWith(best) < SMALLEST_TEXT ? 1 : best);
</script>

<div class="room" bind:clientWidth={width} bind:clientHeight={height}>
  <ol
    role="list"
    aria-label={label}
    style:font-size="{Math.max(SMALLEST_TEXT, sizeWith(columns))}px"
    style:grid-template-rows="repeat({rowsIn(columns)}, 1.8em)"
    {@attach scrolls}
  >
    {#each items as item, index (index)}<li>{@render row(item, index)}</li>{/each}
  </ol>
</div>

<style>
  .room {
    position: relative;
    flex: 1 0 10rem;
    /* Wider than the page's column. */
    margin: 0.4rem calc(50% - 48vw) 0.8rem;
  }

  ol {
    position: absolute;
    inset: 0;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.2em 0.5em;
    overflow: hidden auto;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.25em;
    padding-inline: 0.15em 0.5em;
    border-radius: 0.4em;
    background: var(--paper);
  }
</style>
