<!-- One explanation on the board: what to look at, how the worse line ends, and how the better does. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Play from '@lucide/svelte/icons/play';
  import { untrack } from 'svelte';
  import AccessibleBoard from '../access/AccessibleBoard.svelte';
  import { describeMarks } from '../access/describing';
  import { commands, type Explanation } from '../backend';
  import { middle, sameLine } from '../board/geometry';
  import BoxMarks from '../coach/BoxMarks.svelte';
  import ChainMarks from '../coach/ChainMarks.svelte';
  import LineMarks from '../coach/LineMarks.svelte';
  import Note from '../coach/Note.svelte';
  import RegionMarks from '../coach/RegionMarks.svelte';
  import { Searcher } from '../coach/searcher.svelte';
  import { sketchOf, Timeline } from '../coach/timeline.svelte';
  import ActionButton from '../controls/ActionButton.svelte';
  import ActionRow from '../controls/ActionRow.svelte';
  import { asked } from '../core/asked.svelte';
  import Layout from '../core/Layout.svelte';
  import { screen, type WhyQuestion } from '../core/screen.svelte';
  import Scores from '../game/Scores.svelte';
  import { t } from '../text';
  import LineNumbers from './LineNumbers.svelte';
  import Terms from './Terms.svelte';
  import { wordBranch, wordOutlook, wordPoint } from './wording';

  const { question }: { question: WhyQuestion } = $props();

  const { start, better, worse, marked, ...own } = untrack(() => question);
  const subject = own.subject ?? { kind: 'sketch', sketch: sketchOf(start) };
  const players = $derived(own.players());
  const timeline = new Timeline(start);
  timeline.runWhileInView();

  let explanation = $state.raw<Explanation>();
  const searcher = new Searcher();
  void searcher
    .run(() => commands.explainLine(subject, better, worse ?? null))
    .then((found) => (explanation = found));
  const overview = asked(() => (explanation ? commands.queryOverview(subject) : null));

  let step = $state(0);
  /** On the board as the step opened it, which playing it out must not change. */
  let scores = $state.raw<number[]>([]);
  const branches = $derived([explanation?.worse, explanation?.better].filter((it) => !!it));
  const branch = $derived(branches[step - 1]);
  const isBetter = $derived(branch === explanation?.better);
  const isLast = $derived(!!explanation && step === branches.length);

  /** A step shows the other line too, where that lies across one of its chains. */
  const keys = $derived.by(() => {
    const showsBoth = !branch || !!branch.crossed;
    const good = explanation?.better.handBack ?? explanation?.better.key ?? better;
    const bad = explanation?.worse?.key ?? worse;
    return {
      good: showsBoth || isBetter ? [good] : [],
      bad: bad && (showsBoth || !isBetter) ? [bad] : [],
    };
  });
  const title = $derived.by(() => {
    if (!branch) return t('why.look');
    if (isBetter) return t('why.better');
    return t(worse ? 'why.played' : 'why.other');
  });
  const text = $derived.by(() => {
    if (branch && explanation) {
      const gift = overview.answer?.gifts.find(({ line }) => sameLine(line, branch.key));
      const sacrifice = isBetter && gift?.needless && !overview.answer?.onOffer ? gift.boxes : 0;
      const headStarts = start.variant?.handicap ?? [];
      return wordBranch(
        { branch, reason: explanation.reason, scores, headStarts, sacrifice },
        players,
      );
    }
    const mover = players[start.turn ?? 0];
    return `${own.intro()} ${explanation ? wordOutlook(explanation, mover, own.namesCount) : t('coach.thinking')}`;
  });

  const point = $derived(
    branch && explanation
      ? wordPoint(explanation, branch, players[start.turn ?? 0], own.lesson)
      : [],
  );
  const isAtItsPoint = $derived(!!branch && timeline.at === start.moves.length + branch.shown);

  function goTo(next: number): void {
    step = next;
    const moves = [...start.moves, ...(branch?.moves ?? [])];
    const turn = branch ? null : start.turn;
    timeline.load({ ...start, moves, turn }, start.moves.length + (branch?.shown ?? 0));
    scores = timeline.scores;
  }
</script>

<Layout title={t('why.title')}>
  {#snippet panel()}
    <div class="why gives" role="status">
      <Note
        steady
        tone={branch ? (isBetter ? 'good' : 'bad') : 'plain'}
        title={explanation ? t('why.step', { number: step + 1, text: title }) : title}
        {text}
        advice={point}
        marks={describeMarks(branch ? [] : (marked?.boxes ?? []), [...keys.good, ...keys.bad])}
        proved={branch?.proved}
      />
    </div>
    <Scores crowded {players} scores={timeline.scores} turn={timeline.turn} />
    {#if !branch}<Terms
        hasEndgame={branches.some(({ endgame }) => endgame)}
        isByCount={explanation?.reason.kind === 'count'}
      />{/if}
  {/snippet}
  {#snippet stage()}
    <AccessibleBoard
      drawing={timeline.drawing}
      {players}
      colour={undefined}
      playable={false}
      coins={false}
      pointedOut={[...keys.good, ...keys.bad].map(middle)}
      onpick={async () => true}
    >
      {#if !branch}
        <RegionMarks regions={explanation?.regions.map((boxes) => ({ boxes })) ?? []} />
        {#if overview.answer && explanation?.regions.length}<ChainMarks
            chains={overview.answer.chains}
          />{/if}
        {#if marked}<BoxMarks {...marked} />{/if}
      {:else if branch.endgame && isAtItsPoint}
        <ChainMarks chains={branch.endgame.chains} />
      {/if}
      <LineMarks tone="bad" lines={keys.bad} />
      <LineMarks tone="good" lines={keys.good} />
      {#if branch && isAtItsPoint && branch.shown > 1}
        <LineNumbers moves={branch.moves.slice(0, branch.shown)} {players} />
      {/if}
    </AccessibleBoard>
  {/snippet}
  {#snippet actions()}
    <ActionRow>
      <ActionButton
        icon={Play}
        label={t('why.playOut')}
        disabled={timeline.at === timeline.length}
        onclick={() => timeline.playOut()}
      />
    </ActionRow>
    <ActionRow>
      <ActionButton
        icon={ArrowLeft}
        label={t('learn.previous')}
        iconOnly
        disabled={step === 0}
        onclick={() => goTo(step - 1)}
      />
      <ActionButton
        icon={ArrowRight}
        label={t(isLast ? 'learn.finish' : 'learn.next')}
        primary
        once
        disabled={!explanation}
        onclick={() => (isLast ? screen.back() : goTo(step + 1))}
      />
    </ActionRow>
  {/snippet}
</Layout>

<style>
  .why {
    font-size: 1rem;
  }
</style>
