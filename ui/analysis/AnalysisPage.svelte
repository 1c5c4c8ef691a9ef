<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { untrack } from 'svelte';
  import AccessibleBoard from '../access/AccessibleBoard.svelte';
  import { lineName } from '../access/describing';
  import { commands, type Evaluation, type RatedLine, type Sketch } from '../backend';
  import { linePath, middle } from '../board/geometry';
  import ChainCount from '../coach/ChainCount.svelte';
  import ChainMarks from '../coach/ChainMarks.svelte';
  import Note from '../coach/Note.svelte';
  import PlayOn from '../coach/PlayOn.svelte';
  import { Searcher } from '../coach/searcher.svelte';
  import Tag from '../coach/Tag.svelte';
  import { wordLead } from '../coach/wording';
  import ActionButton from '../controls/ActionButton.svelte';
  import ActionRow from '../controls/ActionRow.svelte';
  import { asked } from '../core/asked.svelte';
  import Layout from '../core/Layout.svelte';
  import { type Position } from '../core/screen.svelte';
  import { settings } from '../core/settings.svelte';
  import { offerBoard } from '../files/boardInView.svelte';
  import { sketchBoard } from '../files/sketchBoard';
  import Scores from '../game/Scores.svelte';
  import { list, t } from '../text';
  import { AnalysisBoard } from './analysis.svelte';
  import SetUp from './SetUp.svelte';

  const { from }: { from?: Position } = $props();

  const SECONDS = { usual: 2, longer: 60 };
  /** More than this would be too small to read, and slow to lay out. */
  const MOST_TAGS = 900;
  const MOST_SPOKEN = 6;

  const board = new AnalysisBoard(untrack(() => from));
  const { timeline, sketch, players, seats, toggle } = $derived(board);
  offerBoard(() =>
    sketchBoard({
      sketch,
      seats,
      players,
      helpers: ['showChains', 'showCoins'],
      onposition: board.setUp,
    }),
  );

  let settingUp = $state(false);
  let thinkLongerOn = $state.raw<Sketch | null>(null);

  const { turn, scores } = $derived(timeline);
  const misere = $derived(!!sketch.variant?.misere);
  const searcher = new Searcher();
  let evaluation = $state.raw<Evaluation>();
  $effect.pre(() => {
    const [position, seconds] = [sketch, thinkLongerOn === sketch ? SECONDS.longer : SECONDS.usual];
    evaluation = undefined;
    void searcher
      .run(() => commands.evaluate(position, seconds))
      .then((found) => (evaluation = found));
  });
  const overview = asked(() => commands.queryOverview({ kind: 'sketch', sketch }));
  const lines = $derived(evaluation?.lines ?? []);
  const proved = $derived(evaluation?.lead !== null);

  // While safe lines are left, a guess at a line's value is little more than noise.
  const guessesHelp = $derived(
    overview.answer?.safe.length === 0 && overview.answer.insight === 'full',
  );
  const tagged = $derived(
    lines.length > MOST_TAGS ? [] : lines.filter((line) => line.proved || guessesHelp),
  );

  const spoken = $derived(tagged.toSorted((a, b) => a.rank - b.rank).slice(0, MOST_SPOKEN));

  const verdict = $derived.by(() => {
    if (!evaluation) return t('coach.thinking');
    return evaluation.lead ? wordLead(evaluation.lead, players) : t('analysis.unknown');
  });

  async function playBest(): Promise<unknown> {
    if (evaluation?.best) return toggle(evaluation.best);
    const before = sketch;
    const hint = await searcher.run(() => commands.askHint({ kind: 'sketch', sketch: before }));
    return hint && toggle(hint.line);
  }

  function label({ value, proved: exact }: RatedLine): string {
    return (value > 0 ? `+${value}` : String(value).replace('-', '−')) + (exact ? '' : '?');
  }
</script>

<Layout title={t('analysis.title')}>
  {#snippet panel()}
    <Note
      steady
      title={turn === null
        ? t('analysis.over')
        : t('analysis.toMove', { name: players[turn]?.shortName ?? '' })}
      text={verdict}
      detail={t(misere ? 'analysis.keyMisere' : 'analysis.key')}
      marks={list(spoken.map((tag) => `${lineName(tag.line)} ${label(tag)}`))}
      proved={evaluation?.lead ? true : undefined}
    >
      {#if thinkLongerOn === sketch && !evaluation}
        <button class="button" onclick={() => (thinkLongerOn = null)}>{t('review.stop')}</button>
      {:else if !proved && thinkLongerOn !== sketch}
        <button class="button" onclick={() => (thinkLongerOn = sketch)}>
          {t('analysis.longer')}
        </button>
      {/if}
    </Note>
    <Scores crowded {players} {scores} {turn} />
    {#if settings.now.showChains}<ChainCount overview={overview.answer} {players} />{/if}
  {/snippet}
  {#snippet stage()}
    {#key timeline}
      <AccessibleBoard
        drawing={timeline.drawing}
        {players}
        colour={turn === null ? undefined : players[turn]?.colour}
        playable
        coins={settings.now.showCoins}
        onpick={toggle}
      >
        {#if overview.answer && settings.now.showChains}<ChainMarks
            chains={overview.answer.chains}
          />{/if}
        {#each tagged as tag (linePath(tag.line))}
          <Tag
            at={middle(tag.line)}
            text={label(tag)}
            tone={!tag.proved ? 'faint' : tag.isBest ? 'good' : 'plain'}
          />
        {/each}
      </AccessibleBoard>
    {/key}
  {/snippet}
  {#snippet actions()}
    <ActionRow>
      <ActionButton
        icon={ChevronLeft}
        label={t('step.back')}
        iconOnly
        disabled={timeline.at === 0}
        onclick={() => timeline.goTo(timeline.at - 1)}
      />
      <ActionButton
        icon={ChevronRight}
        label={t('step.forward')}
        iconOnly
        disabled={timeline.at === timeline.length}
        onclick={() => timeline.goTo(timeline.at + 1)}
      />
      <ActionButton
        icon={Sparkles}
        label={t(proved ? 'analysis.best' : 'analysis.good')}
        primary
        disabled={lines.length === 0}
        onclick={playBest}
      />
    </ActionRow>
    <ActionRow>
      <ActionButton
        icon={PencilRuler}
        label={t('analysis.setUp')}
        onclick={() => (settingUp = true)}
      />
      <ActionButton
        icon={ArrowLeftRight}
        label={t('analysis.swap')}
        iconOnly
        onclick={() => board.change({ starter: 1 - sketch.starter })}
      />
      <PlayOn {timeline} {seats} />
    </ActionRow>
  {/snippet}
</Layout>

{#if settingUp}
  <SetUp
    boxes={sketch.boxes}
    onclose={() => (settingUp = false)}
    onposition={(replay) => {
      board.setUp(replay);
      settingUp = false;
    }}
  />
{/if}
