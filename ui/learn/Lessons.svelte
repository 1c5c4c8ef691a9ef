<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { LessonEntry, Replay } from '../backend';
  import Thumbnail from '../board/Thumbnail.svelte';
  import { lessonText } from '../coach/wording';
  import { screen } from '../core/screen.svelte';
  import { t } from '../text';

  const { lessons, pictures }: { lessons: LessonEntry[]; pictures: Record<string, Replay> } =
    $props();
</script>

<ol role="list">
  {#each lessons as { id, solved }, index (id)}
    {const done = $derived(solved.filter(Boolean).length)}
    {const picture = $derived(pictures[id])}
    <li>
      <button class="entry" onclick={() => screen.visit({ name: 'lesson', id })}>
        <span class="board">
          {#if picture}<Thumbnail size={picture.boxes} moves={picture.moves} />{/if}
        </span>
        <span class="number" style:--done="{(100 * done) / solved.length}%" aria-hidden="true">
          {#if done === solved.length}<Check strokeWidth={3.5} />{:else}<span>
              {index + 1}
            </span>{/if}
        </span>
        <span class="about">
          <b>{lessonText(id, 'title')}</b>
          <small class="soft">{lessonText(id, 'summary')}</small>
          <span class="unseen">{t('learn.solved', { done, total: solved.length })}</span>
        </span>
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
    gap: 0.55rem;
  }

  .entry {
    position: relative;
    height: 100%;
    background: var(--paper);
    box-shadow: 0 0.15rem 0 var(--edge);
  }

  .board {
    flex: none;
    width: 4.4rem;
    height: 4.4rem;
  }

  .number {
    display: grid;
    flex: none;
    order: 1;
    place-items: center;
    width: 2.6rem;
    height: 2.6rem;
    border-radius: 50%;
    background: conic-gradient(var(--mark-good) var(--done), var(--edge) 0);
    color: var(--paper);
    font-family: var(--font-display);
  }

  .number > span {
    display: grid;
    place-items: center;
    width: 2.1rem;
    height: 2.1rem;
    border-radius: 50%;
    background: var(--paper);
    color: var(--ink);
  }

  .about {
    display: grid;
    flex: 1;
    line-height: 1.2;
  }
</style>
