<!-- A lesson's step or a puzzle, played against the computer's best defence. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { untrack } from 'svelte';
  import AccessibleBoard from '../access/AccessibleBoard.svelte';
  import { describeMarks } from '../access/describing';
  import {
    commands,
    type ExerciseId,
    type ExerciseStart,
    type Line,
    type Status,
  } from '../backend';
  import ChainCount from '../coach/ChainCount.svelte';
  import ChainMarks from '../coach/ChainMarks.svelte';
  import Highlight from '../coach/Highlight.svelte';
  import HintMarks from '../coach/HintMarks.svelte';
  import HintNote from '../coach/HintNote.svelte';
  import { Hints } from '../coach/hints.svelte';
  import LessonLink from '../coach/LessonLink.svelte';
  import Note from '../coach/Note.svelte';
  import { Timeline } from '../coach/timeline.svelte';
  import { factBoxes, wordFact } from '../coach/wording';
  import ActionButton from '../controls/ActionButton.svelte';
  import ActionRow from '../controls/ActionRow.svelte';
  import { asked } from '../core/asked.svelte';
  import { family } from '../core/family.svelte';
  import Layout from '../core/Layout.svelte';
  import { playersOf, UNNAMED } from '../core/players';
  import { screen } from '../core/screen.svelte';
  import { settings } from '../core/settings.svelte';
  import { offerBoard } from '../files/boardInView.svelte';
  import { sketchBoard } from '../files/sketchBoard';
  import Scores from '../game/Scores.svelte';
  import { t } from '../text';

  interface Props {
    /** Another exercise needs another Exercise. */
    id: ExerciseId;
    opened: ExerciseStart;
    words: { title: string; heading: string; task: string; done: string; next: string };
    showsCount?: boolean;
    /** The lesson to offer after a mistake. */
    lesson?: string;
    onprevious?: () => void;
    onnext: () => void;
  }

  const { id, opened, words, showsCount, lesson, onprevious, onnext }: Props = $props();

  const { start, view, hasLastMove } = untrack(() => opened);
  const players = $derived(
    playersOf([
      { name: family.learner?.label ?? '', symbol: family.learner?.persona.symbol, colour: 'blue' },
      { name: t('learn.computer'), colour: 'orange', computer: 'expert' },
    ]).map((player, seat) => ({ ...player, isYou: seat === 0 })),
  );
  const timeline = new Timeline(start);
  const played = (): Line[] => timeline.sketch().lines.slice(start.moves.length);
  const hints = new Hints(() => commands.exerciseHint(id, played()));

  let verdict = $state.raw<Status>({ kind: 'open' });
  const settled = $derived(timeline.at === timeline.length);
  const playable = $derived(settled && timeline.turn === 0);
  const overview = asked(() =>
    view === 'chains'
      ? commands.queryOverview({ kind: 'sketch', sketch: timeline.sketch() })
      : null,
  );

  async function onpick(line: Line): Promise<boolean> {
    if (timeline.drawing.has(line)) return false;
    const { at, replay } = timeline;
    const outcome = await commands.attemptExercise(family.learnerId, id, [...played(), line]);
    if (replay !== timeline.replay || !screen.accept(outcome)) return true;
    hints.clear();
    verdict = outcome.data.verdict;
    timeline.load(outcome.data.replay, at + 1);
    timeline.playOut();
    return true;
  }

  function restart(): void {
    hints.clear();
    verdict = { kind: 'open' };
    timeline.load(start);
    if (!hasLastMove) timeline.drawing.markFrom(Infinity);
  }

  restart();

  timeline.runWhileInView();
  offerBoard(() =>
    sketchBoard({
      sketch: timeline.sketch(),
      seats: UNNAMED,
      players,
      helpers: id.kind === 'puzzle' ? ['showCoins'] : [],
    }),
  );
</script>

<Layout title={words.title}>
  {#snippet panel()}
    <div class="lesson gives" role="status">
      {#if verdict.kind === 'solved'}
        <Note steady tone="good" title={t('learn.right')} text={words.done} />
      {:else if verdict.kind === 'failed'}
        <Note steady tone="bad" title={t('learn.wrong')} text={wordFact(verdict.fact, players[0])}>
          {#if lesson}<LessonLink {lesson} />{/if}
        </Note>
      {:else if hints.hint}
        <HintNote inExercise {hints} other={t('learn.theComputer')} />
      {:else}
        <Note
          steady
          title={words.heading}
          text={words.task}
          marks={describeMarks(opened.boxes, opened.lines)}
        />
      {/if}
    </div>
    <Scores crowded {players} scores={timeline.scores} turn={timeline.turn} />
    {#if showsCount && view === 'chains'}<ChainCount overview={overview.answer} {players} />{/if}
  {/snippet}
  {#snippet stage()}
    <AccessibleBoard
      drawing={timeline.drawing}
      {players}
      colour={players[timeline.turn ?? -1]?.colour}
      {playable}
      coins={view === 'coins' || (id.kind === 'puzzle' && settings.now.showCoins)}
      {onpick}
    >
      {#if overview.answer}<ChainMarks chains={overview.answer.chains} />{/if}
      {#if timeline.at === start.moves.length && !hints.hint}<Highlight
          tone="note"
          boxes={opened.boxes}
          lines={opened.lines}
        />{/if}
      {#if verdict.kind === 'failed'}<Highlight
          tone="bad"
          boxes={factBoxes(verdict.fact)}
          lines={[verdict.line]}
        />{/if}
      <HintMarks {hints} />
    </AccessibleBoard>
  {/snippet}
  {#snippet actions()}
    <ActionRow>
      <ActionButton
        icon={Lightbulb}
        label={t('coach.hint')}
        disabled={!playable || verdict.kind !== 'open'}
        onclick={hints.next}
      />
      <ActionButton
        icon={RotateCcw}
        label={t('learn.again')}
        primary={verdict.kind === 'failed'}
        disabled={timeline.length === start.moves.length}
        onclick={restart}
      />
    </ActionRow>
    <ActionRow>
      {#if onprevious}<ActionButton
          icon={ArrowLeft}
          label={t('learn.previous')}
          iconOnly
          onclick={onprevious}
        />{/if}
      <ActionButton
        icon={ArrowRight}
        label={words.next}
        primary={verdict.kind === 'solved'}
        onclick={onnext}
      />
    </ActionRow>
  {/snippet}
</Layout>

<style>
  .lesson {
    font-size: 1.15rem;
  }
</style>
