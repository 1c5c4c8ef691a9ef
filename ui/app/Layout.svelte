<!-- The board beside its panel in a wide window, and under it in a tall one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Header from './Header.svelte';

  const { panel, stage, actions }: Record<'panel' | 'stage' | 'actions', Snippet> = $props();
</script>

<main>
  <div class="header"><Header /></div>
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
      / 18rem minmax(0, 1fr);
    gap: var(--gap) 1.4rem;
    height: 100%;
    padding: 1.2rem 1.4rem 1.5rem;
    background: radial-gradient(farthest-corner at 60% 35%, var(--table-lit), var(--table));
  }

  .header {
    grid-area: header;
  }

  .panel {
    display: flex;
    flex-direction: column;
    grid-area: panel;
    gap: 1rem;
    min-width: 0;
  }

  .panel > :global(*) {
    flex-shrink: 0;
  }

  .stage {
    position: relative;
    grid-area: stage;
  }

  .actions {
    grid-area: actions;
  }

  @media (max-height: 36em) {
    main {
      gap: 0.4rem 0.9rem;
      padding: 0.6rem 0.9rem 0.9rem;
    }

    .panel {
      gap: 0.65rem;
    }
  }

  @media (max-aspect-ratio: 11/10) {
    main {
      grid-template:
        'header' auto
        'panel' auto
        'stage' minmax(0, 1fr)
        'actions' auto
        / minmax(0, 1fr);
      gap: 0;
      padding: 0.15rem 0.6rem 0.75rem;
    }

    .panel {
      gap: 0.6rem;
    }

    .stage {
      margin: 0.5rem 0 0.8rem;
    }
  }
</style>
