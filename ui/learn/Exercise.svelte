<!-- A lesson's step or a puzzle, played against the computer's best defence. -->
<script lang="ts" module>
  /** Mistakes and hints, which cost a stop its stars. Leaving and coming back does not undo them. */
  const slips: Record<string, number> = {};
</script>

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
    type Character,
    type ExerciseId,
    type ExerciseStart,
    type Line,
    type Reward as Earned,
    type Status,
  } from '../backend';
  import Pointing from '../board/Pointing.svelte';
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
  import Companion from '../computer/Companion.svelte';
  import ActionButton from '../controls/ActionButton.svelte';
  import ActionRow from '../controls/ActionRow.svelte';
  import { asked } from '../core/asked.svelte';
  import { family } from '../core/family.svelte';
  import Layout from '../core/Layout.svelte';
  import { UNNAMED } from '../core/players';
  import { screen } from '../core/screen.svelte';
  import { settings } from '../core/settings.svelte';
  import { offerBoard } from '../files/boardInView.svelte';
  import { sketchBoard } from '../files/sketchBoard';
  import Reward from '../game/Reward.svelte';
  import Scores from '../game/Scores.svelte';
  import { play } from '../sound/sounds';
  import { t } from '../text';
  import { exercisePlayers } from './players';

  interface Props {
    /** Another exercise needs another Exercise. */
    id: ExerciseId;
    opened: ExerciseStart;
    words: { title: string; heading: string; task: string; done: string; next: string };
    showsCount?: boolean;
    /** On the journey: whose land it is, the learner's mark, and whether a hand shows each line. */
    visit?: { host: Character; symbol: string; isGuided: boolean };
    /** The lesson to offer after a mistake. */
    lesson?: string;
    onprevious?: () => void;
    onnext: () => void;
  }

  const { id, opened, words, showsCount, visit, lesson, onprevious, onnext }: Props = $props();

  /** After the sound of the line. */
  const VERDICT_SOUND_MS = 300;

  const { start, view, hasLastMove } = untrack(() => opened);
  const players = $derived(exercisePlayers(visit?.host, visit?.symbol));
  const timeline = new Timeline(start);
  const played = (): Line[] => timeline.sketch().lines.slice(start.moves.length);
  const attempt = $derived(`${family.learnerId} ${id.id}`);
  const slip = (): number => (slips[attempt] = (slips[attempt] ?? 0) + 1);
  const hints = new Hints(() => (slip(), commands.exerciseHint(id, played())));

  let verdict = $state.raw<Status>({ kind: 'open' });
  let reward = $state.raw<Earned | null>(null);
  const settled = $derived(timeline.at === timeline.length);
  // On the journey a stop ends with its verdict, so that there is only one thing to do next.
  const playable = $derived(settled && timeline.turn === 0 && (!visit || verdict.kind === 'open'));
  const turn = $derived(settled && !playable ? null : timeline.turn);
  const overview = asked(() =>
    view === 'chains' && !visit?.isGuided
      ? commands.queryOverview({ kind: 'sketch', sketch: timeline.sketch() })
      : null,
  );

  const guidance = asked(() =>
    visit?.isGuided && playable && verdict.kind === 'open'
      ? commands.exerciseHint(id, played())
      : null,
  );
  const shownLine = $derived((hints.showsLine ? hints.hint : guidance.answer)?.line);
  const mood = $derived.by(() => {
    if (verdict.kind !== 'open') return verdict.kind === 'solved' ? 'congratulating' : 'thinking';
    return settled ? 'calm' : 'thinking';
  });

  async function onpick(line: Line): Promise<boolean> {
    if (timeline.drawing.has(line)) return false;
    const { at, replay } = timeline;
    const lines = [...played(), line];
    const outcome = await commands.attemptExercise(
      family.learnerId,
      id,
      lines,
      slips[attempt] ?? 0,
    );
    if (replay !== timeline.replay || !screen.accept(outcome)) return true;
    hints.clear();
    if (verdict.kind === 'open') conclude(outcome.data.verdict.kind);
    verdict = outcome.data.verdict;
    reward ??= outcome.data.reward;
    timeline.load(outcome.data.replay, at + 1);
    timeline.playOut();
    return true;
  }

  function conclude(kind: Status['kind']): void {
    if (kind === 'failed') slip();
    if (kind === 'solved') slips[attempt] = 0;
    if (kind !== 'open')
      setTimeout(() => play(kind === 'solved' ? 'won' : 'lost'), VERDICT_SOUND_MS);
  }

  function restart(): void {
    hints.clear();
    [verdict, reward] = [{ kind: 'open' }, null];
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
        <HintNote
          inExercise
          {hints}
          other={visit ? (players[1]?.name ?? '') : t('learn.theComputer')}
        />
      {:else}
        <Note
          steady
          title={words.heading}
          text={words.task}
          marks={describeMarks(opened.boxes, opened.lines)}
        />
      {/if}
    </div>
    <Scores crowded {players} scores={timeline.scores} {turn} />
    {#if showsCount && view === 'chains'}<ChainCount overview={overview.answer} {players} />{/if}
    {#if reward}<Reward {reward} />{/if}
    <Companion cast={visit ? [{ animal: visit.host, mood }] : []} />
  {/snippet}
  {#snippet stage()}
    <AccessibleBoard
      drawing={timeline.drawing}
      {players}
      colour={players[turn ?? -1]?.colour}
      {playable}
      coins={view === 'coins' || (id.kind === 'puzzle' && settings.now.showCoins)}
      {onpick}
    >
      {#if overview.answer}<ChainMarks chains={overview.answer.chains} />{/if}
      {#if timeline.at === start.moves.length && !hints.hint}<Highlight
          tone={opened.isWarning ? 'bad' : 'note'}
          boxes={opened.boxes}
          lines={opened.lines}
        />{/if}
      {#if verdict.kind === 'failed'}<Highlight
          tone="bad"
          boxes={factBoxes(verdict.fact)}
          lines={[verdict.line]}
        />{/if}
      {#if opened.isWarning && timeline.at === start.moves.length && players[1]?.picture}
        <!-- Who would get these boxes. -->
        {#each opened.boxes as { column, row } (`${column} ${row}`)}
          <image
            aria-hidden="true"
            href={players[1].picture}
            x={column + 0.22}
            y={row + 0.22}
            width="0.56"
            height="0.56"
            opacity="0.55"
          />
        {/each}
      {/if}
      <HintMarks {hints} />
      {#snippet over()}
        {#if visit && shownLine}<Pointing line={shownLine} colour={players[0]?.colour} />{/if}
      {/snippet}
    </AccessibleBoard>
  {/snippet}
  {#snippet actions()}
    <ActionRow>
      <ActionButton
        icon={Lightbulb}
        label={t('coach.hint')}
        disabled={!playable || verdict.kind !== 'open'}
        onclick={visit?.isGuided ? hints.reveal : hints.next}
      />
      <ActionButton
        icon={RotateCcw}
        label={t('learn.again')}
        primary={verdict.kind === 'failed'}
        beckons={visit && verdict.kind === 'failed'}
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
        beckons={!!reward}
        disabled={visit && !reward}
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
