<!-- A lesson's step, a puzzle or an ending, played against the computer's best defence. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { untrack, type Snippet } from 'svelte';
  import AccessibleBoard from '../access/AccessibleBoard.svelte';
  import type { Mood } from '../art/animals';
  import { commands, type Character, type ExerciseId, type ExerciseStart } from '../backend';
  import { sides } from '../board/geometry';
  import Pointing from '../board/Pointing.svelte';
  import BoxMarks from '../coach/BoxMarks.svelte';
  import ChainCount from '../coach/ChainCount.svelte';
  import ChainMarks from '../coach/ChainMarks.svelte';
  import HintMarks from '../coach/HintMarks.svelte';
  import LineMarks from '../coach/LineMarks.svelte';
  import { factMarks, hintMarks } from '../coach/marks';
  import Companion from '../computer/Companion.svelte';
  import ActionButton from '../controls/ActionButton.svelte';
  import ActionRow from '../controls/ActionRow.svelte';
  import { asked } from '../core/asked.svelte';
  import Layout from '../core/Layout.svelte';
  import { UNNAMED } from '../core/players';
  import { settings } from '../core/settings.svelte';
  import { offerBoard } from '../files/boardInView.svelte';
  import { sketchBoard } from '../files/sketchBoard';
  import Reward from '../game/Reward.svelte';
  import Scores from '../game/Scores.svelte';
  import Takers from '../journey/Takers.svelte';
  import { t } from '../text';
  import { Attempt } from './attempt.svelte';
  import ExerciseNote from './ExerciseNote.svelte';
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
    /** Buttons that lead on, once it is solved. */
    onward?: Snippet;
    onprevious?: () => void;
    onnext: () => void;
  }

  const { id, opened, words, showsCount, visit, lesson, onward, onprevious, onnext }: Props =
    $props();

  const attempt = untrack(() => new Attempt(id, opened));
  const { start, view, goal, mark } = attempt.opened;
  const { timeline, hints } = attempt;
  const { verdict, reward } = $derived(attempt);
  const players = $derived(exercisePlayers(visit?.host, visit?.symbol));

  const isOpen = $derived(verdict.kind === 'open');
  const isWrong = $derived(!isOpen && verdict.kind !== 'solved');
  const isAtStart = $derived(timeline.at === start.moves.length);
  const settled = $derived(timeline.at === timeline.length);
  // On the journey a stop ends with its verdict, so that there is only one thing to do next.
  const playable = $derived(
    goal.kind !== 'countChains' && settled && timeline.turn === 0 && (!visit || isOpen),
  );
  const turn = $derived(settled && !playable ? null : timeline.turn);
  const overview = asked(() =>
    (view === 'chains' && !visit?.isGuided) ||
    (id.kind !== 'lesson' && !visit && settings.now.showChains)
      ? commands.queryOverview({ kind: 'sketch', sketch: timeline.sketch() })
      : null,
  );
  const chains = $derived(attempt.chains ?? overview.answer?.chains);

  const guidance = asked(() =>
    visit?.isGuided && playable && isOpen ? commands.exerciseHint(id, attempt.played) : null,
  );
  const shownLine = $derived((hints.showsLine ? hints.hint : guidance.answer)?.line);
  const thirdSides =
    untrack(() => visit?.isGuided) && mark === 'avoid'
      ? attempt.opened.boxes.flatMap(sides).filter((side) => !timeline.drawing.has(side))
      : [];
  const mood = $derived.by((): Mood => {
    if (!isOpen) return isWrong ? 'surprised' : 'congratulating';
    return settled ? 'calm' : 'thinking';
  });
  const cast = $derived(visit ? [{ animal: visit.host, mood }] : []);

  offerBoard(() =>
    sketchBoard({
      sketch: timeline.sketch(),
      seats: UNNAMED,
      players,
      helpers: id.kind === 'lesson' || visit ? [] : ['showChains', 'showCoins'],
    }),
  );
</script>

<Layout title={words.title}>
  {#snippet panel()}
    <div class="lesson gives" role="status">
      <ExerciseNote
        {attempt}
        {players}
        {words}
        {lesson}
        {onward}
        other={visit ? (players[1]?.name ?? '') : t('learn.theComputer')}
        isGuided={!!visit?.isGuided}
      />
      <Companion {cast} inSign />
    </div>
    <Scores crowded {players} scores={timeline.scores} {turn} winners={timeline.winners} />
    {#if showsCount && view === 'chains'}<ChainCount overview={overview.answer} {players} />{/if}
    {#if reward}<Reward {reward} />{/if}
    <Companion {cast} />
  {/snippet}
  {#snippet stage()}
    <AccessibleBoard
      drawing={timeline.drawing}
      {players}
      colour={players[turn ?? -1]?.colour}
      {playable}
      coins={view === 'coins' || (id.kind !== 'lesson' && !visit && settings.now.showCoins)}
      pointedOut={hints.places}
      onpick={attempt.draw}
    >
      {#if isAtStart && !hints.hint && !attempt.chains}
        <BoxMarks {mark} boxes={opened.boxes} />
        <LineMarks tone="good" lines={opened.lines} />
        {#if visit}<Takers {mark} boxes={opened.boxes} {players} />{/if}
        <LineMarks tone="bad" lines={thirdSides} />
      {/if}
      {#if chains}<ChainMarks {chains} />{/if}
      {#if verdict.kind === 'failed'}
        {const { mark, boxes } = $derived(factMarks(verdict.fact))}
        <BoxMarks
          {mark}
          boxes={boxes.filter((box) => timeline.drawing.ownerOf(box) === undefined)}
        />
        <LineMarks tone="bad" lines={[verdict.line]} />
      {/if}
      <HintMarks {hints} />
      {#if visit && hints.hint}<Takers {...hintMarks(hints.hint)} {players} />{/if}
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
        disabled={!playable || !isOpen}
        onclick={visit?.isGuided ? hints.reveal : hints.next}
      />
      <ActionButton
        icon={RotateCcw}
        label={t('learn.again')}
        primary={verdict.kind === 'failed'}
        beckons={visit && verdict.kind === 'failed'}
        disabled={timeline.length === start.moves.length && !attempt.chains}
        onclick={() => attempt.restart()}
      />
    </ActionRow>
    <ActionRow>
      {#if onprevious}<ActionButton
          icon={ArrowLeft}
          label={t('learn.previous')}
          iconOnly
          once
          onclick={onprevious}
        />{/if}
      <ActionButton
        icon={ArrowRight}
        label={words.next}
        primary={verdict.kind === 'solved'}
        beckons={!!reward}
        once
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

  :global([data-layout='tall']) .lesson {
    flex-direction: row;

    > :global(.note) {
      flex: 1;
    }

    > :global(.in-sign) {
      flex-basis: min(26%, 8rem);
    }
  }
</style>
