<!--
  A page with a board, in one of the three arrangements of arrangement.ts. The header, the board and
  the buttons always get their room. The panel gets the rest: its parts keep their height, except
  that those of class `gives-at-once`, then `gives-first` and last `gives` shrink to make it fit.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { fromRoot } from './fromRoot';
  import Header from './Header.svelte';

  interface Props extends Record<'panel' | 'stage' | 'actions', Snippet> {
    /** Of a page that lies over the game. */
    title?: string;
  }

  const { title, panel, stage, actions }: Props = $props();
  const { UnsavedNotice } = fromRoot();
</script>

<main>
  <div class="header"><Header {title} /></div>
  <div class="panel"><UnsavedNotice />{@render panel()}</div>
  <div class="stage">{@render stage()}</div>
  <div class="actions">{@render actions()}</div>
</main>

<style>
  main {
    --panel-gap: 0.75rem;
    --sign-radius: var(--radius-large);
    display: grid;
    grid-template:
      'header stage' auto
      'panel stage' minmax(0, 1fr)
      'actions stage' auto
      / 18rem minmax(0, 1fr);
    gap: var(--gap) 1.4rem;
    height: 100%;
    padding: 1.2rem 1.4rem 1.5rem;
  }

  .header {
    grid-area: header;
  }

  /* The padding is room for shadows and focus rings. */
  .panel {
    position: relative;
    display: flex;
    flex-direction: column;
    grid-area: panel;
    gap: var(--panel-gap);
    margin: -0.3rem;
    padding: 0.3rem;
    overflow: hidden auto;
  }

  .panel > :global(*) {
    flex-shrink: 0;
  }

  .panel > :global(.gives) {
    flex-shrink: 1;
  }

  .panel > :global(.gives-first) {
    flex-shrink: 1000000;
  }

  .panel > :global(.gives-at-once) {
    flex-shrink: 1000000000;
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

  :global(:root:not([data-layout='roomy'])) {
    main {
      --target: var(--finger, 2.2rem);
      --panel-gap: clamp(0.3rem, 3.5vh - 0.5rem, 0.55rem);
      --sign-radius: var(--radius);
      gap: var(--panel-gap) calc(2 * var(--panel-gap));
      padding: calc(var(--panel-gap) - 0.2rem) 0.5rem calc(var(--panel-gap) + 0.2rem);
    }

    .actions {
      flex-direction: row;
      gap: 0.2rem;
    }

    .stage {
      margin-bottom: 0.25rem;
    }
  }

  :global([data-layout='snug']) {
    main {
      grid-template:
        'header stage' auto
        'panel stage' minmax(0, 1fr)
        'actions actions' auto
        / clamp(min(18rem, 47vw), 100vw - 100vh, 24rem) minmax(0, 1fr);
    }

    .stage {
      margin-top: 0.25rem;
    }
  }

  :global([data-layout='tall']) main {
    /* What a sign or a note can have, over a row of scores, before a square board must shrink. */
    --spare: calc(100vh - 100vw - 10.5rem);
    grid-template:
      'header' auto
      'panel' minmax(0, auto)
      'stage' minmax(40vmin, 1fr)
      'actions' auto
      / minmax(0, 1fr);
  }
</style>
