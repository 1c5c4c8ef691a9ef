<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import GridCheck from '@lucide/svelte/icons/grid-2x2-check';
  import Grip from '@lucide/svelte/icons/grip';
  import Printer from '@lucide/svelte/icons/printer';
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import { commands, LIMITS, type Exported, type Format } from '../backend';
  import { listExercises } from '../coach/catalogue';
  import Sheet from '../controls/Sheet.svelte';
  import Spoken from '../controls/Spoken.svelte';
  import { asked } from '../core/asked.svelte';
  import { screen } from '../core/screen.svelte';
  import { dialogText, oneAtATime } from '../files/actions';
  import { boardInView } from '../files/boardInView.svelte';
  import { t } from '../text';
  import { choices, drawSeed, guessPaper, KINDS } from './choices.svelte';
  import { hasBadSize, jobFor } from './job';
  import Options from './Options.svelte';
  import { Pages } from './pages.svelte';
  import Preview from './Preview.svelte';
  import Printout from './Printout.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const ICONS = { grids: Grip, position: GridCheck, puzzles: Puzzle };
  const { minBoxes: min, maxBoxes: max } = LIMITS;
  const badSize = t('new.badSize', { min, max, minDots: min + 1, maxDots: max + 1 });

  const kinds = KINDS.filter((kind) => kind !== 'position' || boardInView());
  const isOnPage = screen.page !== undefined;
  if (isOnPage && kinds.includes('position')) choices.kind = 'position';
  if (!kinds.includes(choices.kind)) choices.kind = 'grids';

  drawSeed();
  void guessPaper();
  const catalogue = asked(listExercises);
  const job = $derived(jobFor(boardInView(), catalogue.answer?.puzzles));
  const pages = new Pages(() => job);
  const problem = $derived(hasBadSize() ? badSize : pages.problem);
  /** What came of saving, for as long as the choices stay the same. */
  let news = $derived(job ? '' : null);

  function report({ files: [file = '', ...others], missing }: Exported): string {
    const other = others.at(-1);
    const saved = other ? t('print.savedPages', { file, other }) : t('file.saved', { file });
    return missing ? `${saved} · ${t('print.missing', { text: missing })}` : saved;
  }

  function save(format: Format): Promise<void> {
    return oneAtATime(async () => {
      if (!job) return;
      const kind = format.toUpperCase();
      const text = dialogText(t('print.saveAs', { format: kind }), job.words.title, kind);
      const outcome = await commands.exportSheets(job, format, text);
      if (screen.accept(outcome) && outcome.data) news = report(outcome.data);
    });
  }

  function print(): Promise<void> {
    return oneAtATime(async () => {
      const images = document.querySelectorAll<HTMLImageElement>('.printout img');
      await Promise.allSettled([...images].map((image) => image.decode()));
      screen.accept(await commands.printWindow());
    });
  }
</script>

<Sheet title={t('print.title')} width="50rem" {onclose}>
  <div class="columns">
    <div class="choices">
      <fieldset class="kinds" aria-label={t('print.kind')}>
        {#each kinds as kind (kind)}
          {const Icon = ICONS[kind]}
          <label class={['choice', { chosen: choices.kind === kind }]}>
            <input type="radio" name="kind" value={kind} bind:group={choices.kind} />
            <Icon /><b>{t(`print.kind.${kind === 'position' && isOnPage ? 'sketch' : kind}`)}</b>
          </label>
        {/each}
      </fieldset>
      <Options puzzles={catalogue.answer?.puzzles ?? []} />
    </div>
    <Preview images={problem ? [] : pages.images} />
  </div>
  {#snippet footer()}
    <div class="actions">
      <div class={['news', { problem, silent: !problem && !news }]} aria-live="polite">
        <Spoken text={problem || (news ?? '')} />
      </div>
      <div class="buttons">
        {#each ['svg', 'pdf'] as const as format (format)}
          {const name = format.toUpperCase()}
          <button
            class="button"
            aria-label={t('print.saveAs', { format: name })}
            title={t('print.saveAs', { format: name })}
            disabled={!job || !!problem}
            onclick={() => save(format)}
          >
            <Download />{name}
          </button>
        {/each}
        <button class="button primary" disabled={!pages.areCurrent} onclick={print}>
          <Printer />{t('print.print')}
        </button>
      </div>
    </div>
  {/snippet}
</Sheet>

<Printout images={pages.images} />

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.1rem;
  }

  @container window (min-width: 44rem) {
    .columns {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      min-height: min(31rem, 100vh - 12rem);
    }
  }

  .kinds {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.4rem;
    margin-bottom: 0.7rem;
  }

  .choice {
    display: grid;
    align-content: center;
    justify-items: center;
    gap: 0.3rem;
    padding: 0.65rem 0.2rem 0.55rem;
    font-size: 0.95rem;
    line-height: 1.1;
    text-align: center;
  }

  .choice :global(.lucide) {
    font-size: 1.35rem;
  }

  .actions {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: 0.4rem 0.5rem;
    min-width: 0;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 0.5rem;
  }

  .buttons > .button {
    min-width: 0;
    padding: 0 0.75em;
  }

  .news {
    flex: 1 1 14rem;
    font-size: 0.95rem;
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  .problem {
    color: var(--danger);
  }

  .silent {
    position: absolute;
  }
</style>
