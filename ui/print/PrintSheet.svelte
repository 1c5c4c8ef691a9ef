<script lang="ts">
  import GridCheck from '@lucide/svelte/icons/grid-2x2-check';
  import Grip from '@lucide/svelte/icons/grip';
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import { LIMITS } from '../backend';
  import { listExercises } from '../coach/catalogue';
  import { asked } from '../core/asked.svelte';
  import { screen } from '../core/screen.svelte';
  import { boardInView } from '../files/boardInView.svelte';
  import { t } from '../text';
  import { choices, drawSeed, KINDS } from './choices.svelte';
  import { hasBadSize, jobFor } from './job';
  import Options from './Options.svelte';
  import OutputSheet from './OutputSheet.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const ICONS = { grids: Grip, position: GridCheck, puzzles: Puzzle };
  const { minBoxes: min, maxBoxes: max } = LIMITS;
  const badSize = t('new.badSize', { min, max, minDots: min + 1, maxDots: max + 1 });

  const kinds = KINDS.filter((kind) => kind !== 'position' || boardInView());
  const isOnPage = screen.page !== undefined;
  if (isOnPage && kinds.includes('position')) choices.kind = 'position';
  if (!kinds.includes(choices.kind)) choices.kind = 'grids';

  drawSeed();
  const catalogue = asked(listExercises);
  const job = $derived(jobFor(boardInView(), catalogue.answer?.puzzles));
</script>

<OutputSheet {job} mistake={hasBadSize() ? badSize : undefined} {onclose}>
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
</OutputSheet>

<style>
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
</style>
