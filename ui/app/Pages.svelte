<script lang="ts">
  import AnalysisPage from '../analysis/AnalysisPage.svelte';
  import FamilyPage from '../family/FamilyPage.svelte';
  import type { Game } from '../game/game.svelte';
  import PlayScreen from '../game/PlayScreen.svelte';
  import LearnPage from '../learn/LearnPage.svelte';
  import LessonPage from '../learn/LessonPage.svelte';
  import PuzzlePage from '../learn/PuzzlePage.svelte';
  import LibraryPage from '../library/LibraryPage.svelte';
  import ReviewPage from '../review/ReviewPage.svelte';
  import { screen } from './screen.svelte';

  const { game }: { game: Game } = $props();
</script>

<!-- As a keyed list, each page keeps its own description to the end, while it is taken down too. -->
{#each screen.page ? [screen.page] : [] as page (page)}
  {#if page.name === 'review'}
    <ReviewPage review={page.review} />
  {:else if page.name === 'analysis'}
    <AnalysisPage from={page.from} />
  {:else if page.name === 'library'}
    <LibraryPage />
  {:else if page.name === 'family'}
    <FamilyPage />
  {:else if page.name === 'learn'}
    <LearnPage />
  {:else if page.name === 'lesson'}
    <LessonPage id={page.id} firstStep={page.step} />
  {:else}
    <PuzzlePage id={page.id} />
  {/if}
{:else}
  <PlayScreen {game} />
{/each}
