<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import ImageDown from '@lucide/svelte/icons/image-down';
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { untrack } from 'svelte';
  import AccessibleBoard from '../access/AccessibleBoard.svelte';
  import { describeScores } from '../access/describing';
  import { commands, type Line, type Sketch, type StudyView } from '../backend';
  import { linePath, middle } from '../board/geometry';
  import BoxMarks from '../coach/BoxMarks.svelte';
  import ChainCount from '../coach/ChainCount.svelte';
  import ChainMarks from '../coach/ChainMarks.svelte';
  import PlayOn from '../coach/PlayOn.svelte';
  import RegionMarks from '../coach/RegionMarks.svelte';
  import Stepper from '../coach/Stepper.svelte';
  import Tag from '../coach/Tag.svelte';
  import ActionButton from '../controls/ActionButton.svelte';
  import ActionRow from '../controls/ActionRow.svelte';
  import { asked } from '../core/asked.svelte';
  import { inView } from '../core/inView';
  import Layout from '../core/Layout.svelte';
  import { screen } from '../core/screen.svelte';
  import { settings } from '../core/settings.svelte';
  import { offerBoard } from '../files/boardInView.svelte';
  import { sketchBoard } from '../files/sketchBoard';
  import Scores from '../game/Scores.svelte';
  import { isRightToLeft, t } from '../text';
  import EngineNote from './EngineNote.svelte';
  import Moves from './Moves.svelte';
  import { savePicture } from './picture';
  import type { OpenStudy } from './study.svelte';
  import { Thinking } from './thinking.svelte';
  import { nimberText, valueText } from './wording';

  interface Props extends Record<'onsetup' | 'onstudies', () => void> {
    /** Another study needs another StudyBoard. */
    study: OpenStudy;
    onstudy: (pasted: StudyView) => void;
    /** Goes back to the study before this one, once there is nothing else to undo. */
    onearlier?: () => void;
  }

  const { study, onstudy, onearlier, onsetup, onstudies }: Props = $props();

  /** More than this would be too small to read, and slow to lay out. */
  const MOST_TAGS = 900;
  const NOTE_PLACE_MS = 300;

  const { timeline } = untrack(() => study);
  const { view, sketch, players } = $derived(study);
  const { turn, scores } = $derived(timeline);
  const isInView = inView();
  const thinking = new Thinking(() => sketch);
  const overview = asked(() => commands.queryOverview({ kind: 'sketch', sketch }));
  const lines = $derived(thinking.evaluation?.lines ?? []);
  const regions = $derived(thinking.evaluation?.control?.regions ?? []);

  // While safe lines are left, guesses on every line would be little more than noise.
  const guessesHelp = $derived(
    overview.answer?.safe.length === 0 && overview.answer.insight === 'full',
  );
  const tagged = $derived(
    lines.length > MOST_TAGS ? [] : lines.filter((line) => line.proved || guessesHelp),
  );

  /** Where a line was refused, since a box had to be taken. */
  let refusedAt = $state.raw<Sketch>();

  const undo = (): unknown => (view.canUndo ? study.edit({ kind: 'undo' }) : onearlier?.());

  offerBoard(() => ({
    ...sketchBoard({
      sketch,
      seats: view.seats,
      players,
      helpers: ['showChains', 'showCoins'],
      onstudy,
    }),
    save: (words) => commands.saveStudy(view.id, words),
    history: { undo, redo: () => view.canRedo && study.edit({ kind: 'redo' }) },
  }));

  $effect(() => {
    void sketch;
    const note = (): unknown => commands.noteStudyPlace(view.id, study.place);
    const timer = isInView() ? setTimeout(note, NOTE_PLACE_MS) : undefined;
    return () => clearTimeout(timer);
  });

  async function onpick(line: Line): Promise<boolean> {
    if (timeline.drawing.has(line)) return study.goToMoveOf(line);
    const outcome = await study.edit({ kind: 'play', line });
    if (outcome === 'mustTake') refusedAt = sketch;
    return outcome === 'done';
  }

  function onkeydown({ key, target }: KeyboardEvent): void {
    if (!isInView() || screen.isCovered || (target as Element).matches('input, textarea')) return;
    const ahead = isRightToLeft() ? -1 : 1;
    const by = { ArrowLeft: -ahead, ArrowRight: ahead, Home: -Infinity, End: Infinity }[key];
    const aside = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (by) study.step(by);
    else if (aside) study.switchMove(aside);
  }

  function exportPicture(): Promise<void> {
    const mover = players[turn ?? -1];
    const state = mover ? t('analysis.toMove', { name: mover.shortName }) : t('analysis.over');
    return savePicture(timeline.drawing, players, `${describeScores(scores, players)} · ${state}`);
  }
</script>

<svelte:window {onkeydown} />

<Layout title={t('analysis.title')}>
  {#snippet panel()}
    <div class="scores"><Scores crowded {players} {scores} {turn} /></div>
    <EngineNote {study} {thinking} {onpick} />
    {#if settings.now.showChains}<ChainCount overview={overview.answer} {players} />{/if}
    <Moves {study} />
  {/snippet}
  {#snippet stage()}
    <AccessibleBoard
      drawing={timeline.drawing}
      {players}
      colour={players[turn ?? -1]?.colour}
      playable
      stepsOnArrows
      coordinates
      coins={settings.now.showCoins}
      {onpick}
    >
      {#if overview.answer && settings.now.showChains}
        <ChainMarks chains={overview.answer.chains} />
      {/if}
      <RegionMarks
        regions={regions.map(({ boxes, nimber }) => ({ boxes, label: nimberText(nimber) }))}
      />
      {#if refusedAt === sketch}
        <BoxMarks mark="take" boxes={timeline.drawing.boxesWithSides(3)} />
      {/if}
      <g class="values">
        {#each tagged as tag (linePath(tag.line))}
          <Tag
            at={middle(tag.line)}
            text={valueText(tag)}
            tone={!tag.proved ? 'faint' : tag.isBest ? 'good' : 'plain'}
          />
        {/each}
      </g>
    </AccessibleBoard>
  {/snippet}
  {#snippet actions()}
    <ActionRow>
      <Stepper
        brief
        canGoBack={study.at > 0}
        canGoOn={!!study.children[study.at]?.length}
        onstep={(by) => study.step(by)}
      />
      <ActionButton
        icon={Undo}
        label={t('study.undo')}
        iconOnly
        disabled={!view.canUndo && !onearlier}
        onclick={undo}
      />
      <ActionButton icon={ImageDown} label={t('study.picture')} iconOnly onclick={exportPicture} />
      <PlayOn {timeline} seats={view.seats} iconOnly />
    </ActionRow>
    <ActionRow>
      <ActionButton icon={PencilRuler} label={t('analysis.setUp')} onclick={onsetup} />
      <ActionButton icon={BookOpen} label={t('study.list')} onclick={onstudies} />
    </ActionRow>
  {/snippet}
</Layout>

<style>
  /* Side by side, to leave the height to the moves. */
  .scores > :global(ol) {
    grid-auto-flow: column;
  }

  .scores :global(ol li) {
    justify-content: center;
    gap: 0.3em;
    padding-inline: 0.2em;
  }

  .scores :global(ol li .score) {
    margin-inline-start: 0;
  }
</style>
