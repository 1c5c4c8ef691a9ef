<!-- What this learner should do next, and their own mistakes that are due again. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import type { Catalogue, Practice, Suggested } from '../backend';
  import Thumbnail from '../board/Thumbnail.svelte';
  import { pageFor } from '../coach/catalogue';
  import { lessonText } from '../coach/wording';
  import { screen } from '../core/screen.svelte';
  import { t } from '../text';

  const { practice, catalogue }: { practice?: Practice; catalogue: Catalogue } = $props();

  function wordNext({ exercise: { kind, id }, skill }: Suggested): string {
    const puzzle = [...catalogue.puzzles, ...catalogue.endings].find((it) => it.id === id);
    const title = puzzle ? t(`puzzle.theme.${puzzle.theme}`) : lessonText(id, 'title');
    const what = t('practice.nextIs', { kind, title });
    return skill ? `${what} ${t('practice.fromGames')}` : what;
  }
</script>

{#snippet card({ exercise, picture }: Suggested, title: string, about: string)}
  <button class="entry" onclick={() => screen.visit(pageFor(exercise))}>
    <span class="board"><Thumbnail size={picture.boxes} moves={picture.moves} /></span>
    <span class="about"><b>{title}</b><small>{about}</small></span>
    <ArrowRight />
  </button>
{/snippet}

<div class="for-you">
  {#if practice?.next}{@render card(
      practice.next,
      t('practice.next'),
      wordNext(practice.next),
    )}{/if}
  {#if practice?.mistakes[0]}
    {@render card(
      practice.mistakes[0],
      t('mistake.title'),
      t('mistake.due', { count: practice.mistakes.length }),
    )}
  {/if}
</div>

<style>
  /* It comes a moment after the list, which must not jump. */
  .for-you {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: 0.55rem;
    min-height: 4.8rem;
    margin-bottom: 0.9rem;
  }

  .entry {
    border: 0.14rem solid var(--accent);
    background: var(--paper);
    box-shadow: 0 0.15rem 0 var(--edge);
  }

  .board {
    flex: none;
    width: 3.3rem;
    height: 3.3rem;
  }

  .about {
    display: grid;
    flex: 1;
    line-height: 1.2;
  }

  b {
    font-family: var(--font-display);
    font-size: 1.2rem;
    font-weight: 600;
  }
</style>
