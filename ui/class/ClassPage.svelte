<script lang="ts" module>
  /** The name of the class in view, which is kept for the next visit. Null for everyone. */
  let chosen = $state<string | null>(null);
</script>

<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import ClipboardList from '@lucide/svelte/icons/clipboard-list';
  import Download from '@lucide/svelte/icons/download';
  import Printer from '@lucide/svelte/icons/printer';
  import { listExercises } from '../coach/catalogue';
  import Select from '../controls/Select.svelte';
  import { asked } from '../core/asked.svelte';
  import { divides, followClasses } from '../core/classes.svelte';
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

  const classes = followClasses();
  const shown = $derived(classes.all?.find(({ name }) => name === chosen));
  const profiles = $derived(
    classes.all ? family.profiles.filter(({ id }) => shown?.pupils.includes(id) ?? true) : [],
  );
  const title = $derived(shown?.name ?? t('class.title'));
  const reports = classReports(() => profiles);
  const pupils = $derived(
    profiles.flatMap((profile): Pupils => {
      const report = reports.get(profile.id);
      return report ? [[profile, report]] : [];
    }),
  );
  const isComplete = $derived(pupils.length > 0 && pupils.length === profiles.length);
  const catalogue = asked(listExercises);
  const plans = $derived(catalogue.answer ? lessonPlans(catalogue.answer.puzzles) : []);
  let sheet = $state<'paste' | 'plans' | null>(null);
  const onclose = (): null => (sheet = null);

  offerHandouts(() => (isComplete ? [tableHandout(title, pupils), ...plans] : plans));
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
      {#if classes.all && divides(classes.all)}
        <div class="which">
          <Select
            label={t('class.title')}
            bind:value={() => shown?.name ?? null, (name) => (chosen = name)}
          >
            <option value={null}>{t('library.everyone')}</option>
            {#each classes.all as { name } (name)}<option value={name}>{name}</option>{/each}
          </Select>
        </div>
      {/if}
      {@render starts('button')}
      <div class="copies">
        <button
          class="button"
          aria-label={t('print.saveAs', { format: 'CSV' })}
          disabled={!isComplete}
          onclick={() => saveSpreadsheet(title, pupils)}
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
    </div>
    <ClassTable {profiles} {reports} />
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
  <PasteNames classes={classes.all ?? []} onadded={(name) => (chosen = name)} {onclose} />
{:else if sheet === 'plans'}
  <OfferSheet handouts={plans} {onclose} />
{/if}

<style>
  .bar {
    display: flex;
    flex-wrap: wrap;
    gap: 0.45rem;
  }

  .which {
    flex: 1 1 8rem;
    max-width: 12rem;
  }

  .copies {
    display: flex;
    gap: inherit;
    margin-inline-start: auto;
  }
</style>
