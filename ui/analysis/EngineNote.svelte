<!-- Who wins, who gets control, and the best lines, as far as the search has come. -->
<script lang="ts">
  import { lineName } from '../access/describing';
  import type { Line } from '../backend';
  import Note from '../coach/Note.svelte';
  import { wordLead } from '../coach/wording';
  import { t } from '../text';
  import type { OpenStudy } from './study.svelte';
  import type { Thinking } from './thinking.svelte';
  import { valueText, wordControl } from './wording';

  interface Props {
    study: OpenStudy;
    thinking: Thinking;
    onpick: (line: Line) => unknown;
  }

  const { study, thinking, onpick }: Props = $props();
  const { players, sketch } = $derived(study);
  const { evaluation, progress } = $derived(thinking);
  const { turn } = $derived(study.timeline);

  const MOST_RANKED = 3;

  const lines = $derived(evaluation?.lines ?? []);
  const ranked = $derived(
    lines.filter(({ rank }) => rank < MOST_RANKED).toSorted((a, b) => a.rank - b.rank),
  );
  const proved = $derived(lines.filter((line) => line.proved).length);
  const verdict = $derived.by(() => {
    if (evaluation?.lead) return wordLead(evaluation.lead, players);
    return t(progress === null ? 'analysis.unknown' : 'coach.thinking');
  });
  const detail = $derived(
    [
      sketch.variant?.mustTake && `${t('ways.mustTake')}.`,
      sketch.variant?.misere && `${t('ways.misere')}.`,
      evaluation?.control && wordControl(evaluation.control, players),
    ]
      .filter(Boolean)
      .join(' '),
  );
</script>

<Note
  steady
  title={turn === null
    ? t('analysis.over')
    : t('analysis.toMove', { name: players[turn]?.shortName ?? '' })}
  text={verdict}
  {detail}
  proved={evaluation?.lead ? true : undefined}
>
  <div class="engine">
    <ol role="list" aria-label={t('analysis.ranked')} title={t('analysis.key')}>
      {#each ranked as rated (rated.rank)}
        <li>
          <button class={['button', { best: rated.isBest }]} onclick={() => onpick(rated.line)}>
            <span>{lineName(rated.line)}</span><b>{valueText(rated)}</b>
          </button>
        </li>
      {/each}
    </ol>
    <div class="progress">
      {#if progress !== null}
        <progress value={progress} aria-label={t('coach.thinking')}></progress>
      {/if}
      <small class="soft ellipsis">
        {lines.length > 0 ? t('analysis.provedLines', { done: proved, total: lines.length }) : ''}
      </small>
      {#if progress !== null && thinking.isLonger}
        <button class="link" onclick={() => thinking.stop()}>{t('review.stop')}</button>
      {:else if progress === null && evaluation?.canGoDeeper && !thinking.isLonger}
        <button class="link" onclick={() => thinking.thinkLonger()}>{t('analysis.longer')}</button>
      {/if}
    </div>
  </div>
</Note>

<style>
  .engine {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25em;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.3em;
    min-height: var(--target);
    direction: ltr;
  }

  .button {
    flex-direction: column;
    gap: 0;
    width: 100%;
    padding: 0;
    font-size: 0.9em;
    font-weight: 600;
    white-space: nowrap;
  }

  .best b {
    color: var(--mark-good);
  }

  .progress {
    display: flex;
    align-items: center;
    gap: 0.5em;
    height: 1.5rem;
  }

  progress {
    flex: 1 0 2rem;
  }

  .link {
    flex: none;
    min-height: 1.5rem;
    margin-inline-start: auto;
    font-weight: 800;
    text-decoration: underline;
  }

  /* Short of height, the lines and the progress share one row. */
  :global(:root:not([data-layout='roomy'])) {
    .engine {
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: center;
    }

    small {
      display: none;
    }

    progress {
      width: 2rem;
    }
  }
</style>
