<!-- A job's pages beside its choices, and the ways to get them out. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Printer from '@lucide/svelte/icons/printer';
  import type { Snippet } from 'svelte';
  import { commands, type Exported, type Format, type PrintJob } from '../backend';
  import Sheet from '../controls/Sheet.svelte';
  import Spoken from '../controls/Spoken.svelte';
  import { screen } from '../core/screen.svelte';
  import { dialogText, oneAtATime } from '../files/actions';
  import { t } from '../text';
  import { findPaper } from './choices.svelte';
  import { Pages } from './pages.svelte';
  import Preview from './Preview.svelte';
  import Printout from './Printout.svelte';

  interface Props {
    job: PrintJob | null;
    /** Why there is no job. */
    mistake?: string;
    onclose: () => void;
    children: Snippet;
  }

  const { job, mistake, onclose, children }: Props = $props();

  void findPaper();
  const pages = new Pages(() => job);
  const problem = $derived(mistake ?? pages.problem);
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
    <div class="choices">{@render children()}</div>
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
