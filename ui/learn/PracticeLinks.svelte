<!-- From a lesson to its next puzzle and its next ending. -->
<script lang="ts">
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import Swords from '@lucide/svelte/icons/swords';
  import type { LessonEntry } from '../backend';
  import { screen } from '../core/screen.svelte';
  import { t } from '../text';
  import { bookmark } from './bookmark.svelte';

  const { lesson }: { lesson: LessonEntry } = $props();

  const links = $derived([
    { id: lesson.puzzle, Icon: Puzzle, label: t('learn.puzzles') },
    { id: lesson.ending, Icon: Swords, label: t('learn.endings') },
  ]);

  function practise(id: string): void {
    bookmark.theme = lesson.theme;
    screen.visit({ name: 'puzzle', id });
  }
</script>

{#each links as { id, Icon, label } (label)}
  {#if id}
    <button class="button" title={label} onclick={() => practise(id)}>
      <Icon /><span class="ellipsis">{label}</span>
    </button>
  {/if}
{/each}
