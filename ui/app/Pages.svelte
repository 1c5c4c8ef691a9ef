<script lang="ts">
  import AnalysisPage from '../analysis/AnalysisPage.svelte';
  import ClassPage from '../class/ClassPage.svelte';
  import { screen } from '../core/screen.svelte';
  import FamilyPage from '../family/FamilyPage.svelte';
  import LearnPage from '../learn/LearnPage.svelte';
  import LessonPage from '../learn/LessonPage.svelte';
  import MistakePage from '../learn/MistakePage.svelte';
  import PuzzlePage from '../learn/PuzzlePage.svelte';
  import StopPage from '../learn/StopPage.svelte';
  import LibraryPage from '../library/LibraryPage.svelte';
  import ReviewPage from '../review/ReviewPage.svelte';
  import TournamentPage from '../tournament/TournamentPage.svelte';
  import TournamentsPage from '../tournament/TournamentsPage.svelte';
  import WhyPage from '../why/WhyPage.svelte';
  import KeptPage from './KeptPage.svelte';
</script>

{#each screen.pages as page (page)}
  <KeptPage isInView={page === screen.page}>
    {#if page.name === 'review'}
      <ReviewPage id={page.id} game={page.game} />
    {:else if page.name === 'why'}
      <WhyPage question={page.question} />
    {:else if page.name === 'analysis'}
      <AnalysisPage from={page.from} />
    {:else if page.name === 'library'}
      <LibraryPage />
    {:else if page.name === 'family'}
      <FamilyPage />
    {:else if page.name === 'class'}
      <ClassPage />
    {:else if page.name === 'tournaments'}
      <TournamentsPage />
    {:else if page.name === 'tournament'}
      <TournamentPage id={page.id} />
    {:else if page.name === 'learn'}
      <LearnPage />
    {:else if page.name === 'lesson'}
      <LessonPage id={page.id} firstStep={page.step} />
    {:else if page.name === 'stop'}
      <StopPage id={page.id} />
    {:else if page.name === 'mistake'}
      <MistakePage id={page.id} />
    {:else}
      <PuzzlePage id={page.id} />
    {/if}
  </KeptPage>
{/each}
