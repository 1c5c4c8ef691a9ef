<!-- A page with no board. Its part with the class `scrolling` scrolls under the rest. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { fromRoot } from './fromRoot';
  import Header from './Header.svelte';
  import { screen } from './screen.svelte';

  const { title, children }: { title: string; children: Snippet } = $props();
  const { UnsavedNotice } = fromRoot();
</script>

<!-- With the focus on its title, a screen reader says where the user now is. -->
<main class={{ covered: screen.hasDialog }} {@attach (page) => page.querySelector('h1')?.focus()}>
  <Header {title} />
  <div class="notice"><UnsavedNotice /></div>
  {@render children()}
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    max-width: 68rem;
    height: 100%;
    margin: auto;
    padding: min(1.2rem, 1.7vw) min(1.4rem, 2.4vw) 0;
  }

  main :global(.scrolling) {
    /* Else its text for screen readers hangs below the window, and the whole page can scroll. */
    position: relative;
    flex: 1;
    min-height: 0;
    margin: 0.2rem -0.5rem 0;
    padding: 0.5rem 0.5rem 1.2rem;
    overflow-y: auto;
    scrollbar-gutter: stable;
    outline: none;
  }

  /* With large text, the bars would leave no room, so they scroll too. */
  @container window (max-height: 30rem) {
    main {
      overflow: hidden auto;
    }

    main :global(.scrolling) {
      flex: none;
      overflow-y: visible;
    }
  }

  /* WebKitGTK would paint the scroll bar over the dialog. */
  main.covered,
  main.covered :global(.scrolling) {
    overflow: hidden;
  }

  .notice > :global(*) {
    max-height: 20vh;
    margin-bottom: 0.5rem;
  }
</style>
