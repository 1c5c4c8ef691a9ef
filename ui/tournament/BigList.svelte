<!-- The table as large as the window allows, to be read from across the room. -->
<script lang="ts">
  import type { TournamentView } from '../backend';
  import { scrolls } from '../core/scrolls';
  import { t } from '../text';
  import Named from './Named.svelte';
  import Place from './Place.svelte';
  import { entrant, figures } from './wording';

  const { view }: { view: TournamentView } = $props();

  /** A row's size in ems, with the gap around it. */
  const ROW = { width: 14, height: 2 };
  const SMALLEST_TEXT = 16;

  let [width, height] = $state([0, 0]);
  const score = $derived(figures(view.system).at(-1));
  const rowsIn = (columns: number): number => Math.ceil(view.table.length / columns);
  const sizeWith = (columns: number): number =>
    Math.min(width / columns / ROW.width, height / rowsIn(columns) / ROW.height);
  const best = $derived([1, 2, 3, 4].reduce((a, b) => (sizeWith(b) > sizeWith(a) ? b : a)));
  const columns = $derived(sizeWith(best) < SMALLEST_TEXT ? 1 : best);
</script>

<div class="room" bind:clientWidth={width} bind:clientHeight={height}>
  <ol
    role="list"
    aria-label={t('cup.table')}
    style:font-size="{Math.max(SMALLEST_TEXT, sizeWith(columns))}px"
    style:grid-template-rows="repeat({rowsIn(columns)}, 1.8em)"
    {@attach scrolls}
  >
    {#each view.table as row (row.entrant)}
      <li>
        <Place place={row.place} isFinal={view.isOver} />
        <Named player={entrant(view, row.entrant)} />
        <b><bdi dir="ltr">{score?.of(row)}</bdi></b>
      </li>
    {/each}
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

  b {
    margin-inline-start: auto;
  }
</style>
