<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import ClipboardList from '@lucide/svelte/icons/clipboard-list';
  import Download from '@lucide/svelte/icons/download';
  import Printer from '@lucide/svelte/icons/printer';
  import { listExercises } from '../coach/catalogue';
  import { asked } from '../core/asked.svelte';
  import { family } from '../core/family.svelte';
  import { screen } from '../core/screen.svelte';
  import WidePage from '../core/WidePage.svelte';
  import { offerHandouts } from '../print/offer.svelte';
  import OfferSheet from '../print/OfferSheet.svelte';
  import { t } from '../text';
  import ClassTable from './ClassTable.svelte';
  import { saveSpreadsheet, tableHandout, type Pupils } from './copies';
  import PasteNames from './PasteNames.svelte';
  import { lessonPlans } from './plans';
  import { classReports } from './reports.svelte';

  const reports = classReports();
  const pupils = $derived(
    family.profiles.flatMap((profile): Pupils => {
      const report = reports.get(profile.id);
      return report ? [[profile, report]] : [];
    }),
  );
  const isComplete = $derived(pupils.length > 0 && pupils.length === family.profiles.length);
  const catalogue = asked(listExercises);
  const plans = $derived(catalogue.answer ? lessonPlans(catalogue.answer.puzzles) : []);
  let sheet = $state<'paste' | 'plans' | null>(null);
  const onclose = (): null => (sheet = null);

  offerHandouts(() => (isComplete ? [tableHandout(pupils), ...plans] : plans));
</script>

{#snippet starts(pasteStyle: string)}
  <button class={pasteStyle} onclick={() => (sheet = 'paste')}>
    <ClipboardList />{t('class.paste')}
  </button>
  <button class="button" onclick={() => (sheet = 'plans')}><BookOpen />{t('plan.title')}</button>
{/snippet}

<WidePage title={t('class.title')}>
  {#if family.profiles.length > 0}
    <div class="bar">
      {@render starts('button')}
      <button
        class="button last"
        aria-label={t('print.saveAs', { format: 'CSV' })}
        disabled={!isComplete}
        onclick={() => saveSpreadsheet(pupils)}
      >
        <Download />CSV
      </button>
      <button
        class="button square"
        aria-label={t('action.print')}
        title={t('action.print')}
        disabled={!isComplete}
        onclick={() => screen.open('print')}
      >
        <Printer />
      </button>
    </div>
    <ClassTable {reports} />
  {:else}
    <div class="scrolling">
      <div class="empty on-paper">
        <p>{t('class.about')}</p>
        {@render starts('button primary')}
      </div>
    </div>
  {/if}
</WidePage>

{#if sheet === 'paste'}
  <PasteNames {onclose} />
{:else if sheet === 'plans'}
  <OfferSheet handouts={plans} {onclose} />
{/if}

<style>
  .bar {
    display: flex;
    flex-wrap: wrap;
    gap: 0.45rem;
  }

  .last {
    margin-inline-start: auto;
  }
</style>
