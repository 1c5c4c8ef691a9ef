<!-- One profile's chart, learning and record. -->
<script lang="ts">
  import { commands, type Profile } from '../backend';
  import { listExercises } from '../coach/catalogue';
  import { asked } from '../core/asked.svelte';
  import { t } from '../text';
  import ResultsTable from './ResultsTable.svelte';
  import Skills from './Skills.svelte';
  import StrengthChart from './StrengthChart.svelte';

  const { profile }: { profile: Profile } = $props();

  const career = asked(() => commands.queryCareer(profile.id));
  const catalogue = asked(() => listExercises(profile.id));
  const journey = asked(() => commands.queryJourney(profile.id));
  const practice = asked(() => commands.queryPractice(profile.id));
</script>

{#snippet bar(label: string, solved: boolean[])}
  {const done = $derived(solved.filter(Boolean).length)}
  <label>
    <b>{label}</b>
    <span class="soft">{t('family.done', { done, total: solved.length })}</span>
    <progress value={done} max={solved.length}></progress>
  </label>
{/snippet}

{#if career.answer && catalogue.answer && journey.answer}
  {const { lessons, puzzles } = $derived(catalogue.answer)}
  <div class="cards" data-colour={profile.persona.colour}>
    <div class="column">
      <section>
        <h3>{t('skill.title')}</h3>
        {#if practice.answer}
          <Skills practice={practice.answer} />
        {:else}
          <p class="soft">{t('coach.thinking')}</p>
        {/if}
      </section>
      <section>
        <h3>{t('family.strength')}</h3>
        {#if career.answer.rated > 0}
          <StrengthChart career={career.answer} />
        {:else}
          <p class="soft">{t('family.noChart')}</p>
        {/if}
      </section>
    </div>
    <div class="column">
      <section>
        <h3>{t('learn.title')}</h3>
        {@render bar(
          t('learn.journey'),
          journey.answer.lands.flatMap(({ stops }) => stops.map(({ stars }) => stars > 0)),
        )}
        {@render bar(
          t('learn.lessons'),
          lessons.map(({ solved }) => solved.every(Boolean)),
        )}
        {@render bar(
          t('learn.puzzles'),
          puzzles.map(({ solved }) => solved),
        )}
      </section>
      <section>
        <h3>{t('family.record')}</h3>
        {#if career.answer.results.length > 0}
          <ResultsTable results={career.answer.results} />
        {:else}
          <p class="soft">{t('family.noRecord')}</p>
        {/if}
      </section>
    </div>
  </div>
{/if}

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    align-items: start;
    gap: var(--gap);
  }

  .column,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }

  section {
    gap: 0.5rem;
    padding: 0.9rem 1.1rem 1rem;
    border-radius: var(--radius-large);
    outline: var(--outline);
    background: var(--paper);
  }

  label {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.2rem;
  }

  progress {
    grid-column: span 2;
  }
</style>
