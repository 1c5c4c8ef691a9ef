<!-- The board beside its panel in a wide window, and under it in a tall one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Header from './Header.svelte';

  interface Props extends Record<'panel' | 'stage' | 'actions', Snippet> {
    /** Of a page that lies over the game. */
    title?: string;
  }

  const { title, panel, stage, actions }: Props = $props();
</script>

<main>
  <div class="header"><Header {title} /></div>
  <div class="panel">{@render panel()}</div>
  <div class="stage">{@render stage()}</div>
  <div class="actions">{@render actions()}</div>
</main>

<style>
  main {
    display: grid;
    grid-template:
      'header stage' auto
      'panel stage' minmax(0, 1fr)
      'actions stage' auto
      / min(18rem, 52vw) minmax(0, 1fr);
    gap: var(--gap) 1.4rem;
    height: 100%;
    padding: 1.2rem 1.4rem 1.5rem;
  }

  .header {
    grid-area: header;
  }

  .panel {
    display: flex;
    flex-direction: column;
    grid-area: panel;
    gap: 0.85rem;
    min-width: 0;
    margin: -0.3rem;
    padding: 0.3rem;
    overflow-y: auto;
  }

  .panel > :global(*) {
    flex-shrink: 0;
  }

  .stage {
    position: relative;
    grid-area: stage;
  }

  .actions {
    display: flex;
    flex-direction: column;
    grid-area: actions;
    gap: 0.65rem;
  }

  @container window (max-height: 41rem) {
    main {
      gap: 0.4rem 0.9rem;
      padding: 0.6rem 0.9rem 0.9rem;
    }

    .panel {
      gap: 0.65rem;
    }
  }

  /* With large text the side scrolls as a whole, and the board stays in view. */
  @container window (max-height: 30rem) and (min-aspect-ratio: 1101/1000) {
    main {
      grid-template-rows: auto minmax(max-content, 1fr) auto;
      padding-block: 0.5rem;
      overflow-y: auto;
    }

    .panel {
      overflow-y: visible;
    }

    .stage {
      position: sticky;
      top: 0;
      height: calc(100vh - 1.2rem);
    }
  }

  @media (max-aspect-ratio: 11/10) {
    main {
      grid-template:
        'header' auto
        'panel' minmax(3.7rem, auto)
        'stage' minmax(10rem, 1fr)
        'actions' auto
        / minmax(0, 1fr);
      gap: 0;
      padding: 0.15rem 0.6rem 0.75rem;
      overflow: hidden auto;
    }

    .panel {
      gap: 0.6rem;
    }

    .actions {
      flex-direction: row;
      gap: 0.25rem;
    }

    .stage {
      margin: 0.5rem 0 0.8rem;
    }
  }
</style>
