<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Feather from '@lucide/svelte/icons/feather';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { t } from '../text';

  const CHAPTERS = [
    { name: 'lucas', Icon: Feather },
    { name: 'play', Icon: Pencil },
    { name: 'berlekamp', Icon: BookOpen },
  ] as const;
</script>

<ol role="list">
  {#each CHAPTERS as { name, Icon } (name)}
    <li>
      <span class="emblem"><Icon /></span>
      <h2>{t(`story.${name}.title`)}</h2>
      <p>{t(`story.${name}.body`)}</p>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 1.6rem;
    width: fit-content;
    padding: min(2rem, 5vw);
    border-radius: var(--radius-large);
    background: var(--paper);
    box-shadow: 0 0.15rem 0 var(--edge);
  }

  li {
    display: grid;
    grid-template-columns: 3rem minmax(0, 42rem);
    gap: 0.25rem 1rem;
    font-size: 1.1rem;
  }

  .emblem {
    display: grid;
    grid-row: span 2;
    place-content: center;
    width: 3rem;
    height: 3rem;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }

  h2 {
    font-size: 1.35rem;
  }
</style>
