<script lang="ts">
  import { untrack } from 'svelte';
  import AnalysisPage from '../analysis/AnalysisPage.svelte';
  import type { KeptGame } from '../backend';
  import { screen } from '../core/screen.svelte';
  import FamilyPage from '../family/FamilyPage.svelte';
  import type { Game } from '../game/game.svelte';
  import LearnPage from '../learn/LearnPage.svelte';
  import LessonPage from '../learn/LessonPage.svelte';
  import PuzzlePage from '../learn/PuzzlePage.svelte';
  import LibraryPage from '../library/LibraryPage.svelte';
  import PlayScreen from '../play/PlayScreen.svelte';
  import { GameReview } from '../review/review.svelte';
  import ReviewPage from '../review/ReviewPage.svelte';

  const { game }: { game: Game } = $props();

  /** A review outlasts its page while another covers it. */
  let reviews: { game: KeptGame; review: GameReview }[] = [];

  function reviewOf(game: KeptGame): GameReview {
    const known = reviews.find((other) => other.game === game);
    if (known) return known.review;
    const review = untrack(() => new GameReview(game));
    reviews.push({ game, review });
    return review;
  }

  $effect.pre(() => {
    const open = screen.pages.flatMap((page) => (page.name === 'review' ? page.game : []));
    for (const { game, review } of reviews) if (!open.includes(game)) untrack(() => review.stop());
    reviews = reviews.filter(({ game }) => open.includes(game));
  });
</script>

<!-- As a keyed list, each page keeps its own description to the end, while it is taken down too. -->
{#each screen.page ? [screen.page] : [] as page (page)}
  {#if page.name === 'review'}
    <ReviewPage review={reviewOf(page.game)} />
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
