<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Link from '@lucide/svelte/icons/link';
  import Microscope from '@lucide/svelte/icons/microscope';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import { untrack } from 'svelte';
  import AccessibleBoard from '../access/AccessibleBoard.svelte';
  import { commands, type DialogText, type KeptGame, type Line } from '../backend';
  import { clamp } from '../board/geometry';
  import BoxMarks from '../coach/BoxMarks.svelte';
  import ChainCount from '../coach/ChainCount.svelte';
  import ChainMarks from '../coach/ChainMarks.svelte';
  import HintMarks from '../coach/HintMarks.svelte';
  import { Hints } from '../coach/hints.svelte';
  import LineMarks from '../coach/LineMarks.svelte';
  import { factMarks } from '../coach/marks';
  import PlayOn from '../coach/PlayOn.svelte';
  import SafeMarks from '../coach/SafeMarks.svelte';
  import Stepper from '../coach/Stepper.svelte';
  import { sketchOf } from '../coach/timeline.svelte';
  import ActionButton from '../controls/ActionButton.svelte';
  import ActionRow from '../controls/ActionRow.svelte';
  import { asked } from '../core/asked.svelte';
  import { inView } from '../core/inView';
  import Layout from '../core/Layout.svelte';
  import { screen } from '../core/screen.svelte';
  import { settings } from '../core/settings.svelte';
  import { offerBoard } from '../files/boardInView.svelte';
  import { sketchBoard } from '../files/sketchBoard';
  import { isRightToLeft, t } from '../text';
  import Graph from './Graph.svelte';
  import Moments from './Moments.svelte';
  import Progress from './Progress.svelte';
  import RetryNote from './RetryNote.svelte';
  import { GameReview } from './review.svelte';
  import ReviewNote from './ReviewNote.svelte';

  const { id, game }: { id: number; game: KeptGame } = $props();

  const isInView = inView();
  const review = new GameReview(untrack(() => game));
  const { timeline, players, current, retry } = $derived(review);
  const total = review.played.moves.length;
  const hints = new Hints(() => review.askHint());

  /** While the user looks for a better line, nothing on screen may point to it. */
  const retrying = $derived(!!retry && !retry.attempt?.accepted);
  const moment = $derived(review.results[review.at - 1]);
  const retryIndex = $derived(retry?.index);
  // Each try starts with the overlays that it needs, and can switch them.
  let showsChains = $derived(
    (void retryIndex, moment?.lesson === 'longChainRule' || settings.now.showChains),
  );
  let showsSafeLines = $derived(retryIndex !== undefined && settings.now.showSafeLines);
  const overview = asked(() =>
    showsChains || showsSafeLines
      ? commands.queryOverview({ kind: 'sketch', sketch: timeline.sketch() })
      : null,
  );
  const hasReasons = $derived(review.summary?.insight === 'full');

  $effect(() => {
    void retryIndex;
    return () => untrack(hints.clear);
  });

  // A print shows the position on the board; a copy or a save is of the whole game.
  offerBoard(() => ({
    ...sketchBoard({
      sketch: timeline.sketch(),
      seats: review.setup.players,
      players,
      helpers: ['showChains', 'showCoins'],
    }),
    text: () => commands.sketchText(sketchOf(review.played)),
    save,
  }));

  async function save(words: DialogText): ReturnType<typeof commands.saveCopy> {
    const outcome = await commands.saveCopy({ kind: 'kept', game: id }, words);
    if (outcome.status === 'ok' || outcome.error.kind !== 'stale') return outcome;
    // The game was erased from the library while this page was covered.
    const [sketch, seats] = [sketchOf(review.played), review.setup.players];
    return commands.saveCopy({ kind: 'sketch', sketch, seats }, words);
  }

  async function onpick(line: Line): Promise<boolean> {
    if (!retrying) return review.showMoveOf(line);
    if (timeline.drawing.has(line)) return false;
    hints.clear();
    await review.attempt(line);
    return true;
  }

  function onkeydown(event: KeyboardEvent): void {
    const ahead = isRightToLeft() ? -1 : 1;
    const count = {
      ArrowLeft: review.at - ahead,
      ArrowRight: review.at + ahead,
      Home: 0,
      End: total,
    }[event.key];
    if (count === undefined || retrying || !isInView() || screen.isCovered) return;
    if (!(event.target instanceof HTMLInputElement)) review.show(count);
  }
</script>

<svelte:window {onkeydown} />

<Layout title={t('review.title')}>
  {#snippet panel()}
    <div class="findings gives">
      {#if !retrying}<Graph {review} />{/if}
      {#if retry}<RetryNote {review} {retry} {hints} />{:else}<ReviewNote {review} />{/if}
      {#if (retrying ? showsChains : settings.now.showChains) && players.length === 2}
        <ChainCount overview={overview.answer} {players} />
      {/if}
      {#if !review.summary}<Progress {review} />{/if}
      {#if !review.working && !retry}<Moments {review} />{/if}
    </div>
  {/snippet}
  {#snippet stage()}
    <AccessibleBoard
      drawing={timeline.drawing}
      {players}
      colour={retrying ? players[timeline.turn ?? 0]?.colour : undefined}
      playable
      stepsOnArrows={!retrying}
      coins={settings.now.showCoins}
      pointedOut={hints.places}
      {onpick}
    >
      {#if overview.answer && showsChains}<ChainMarks chains={overview.answer.chains} />{/if}
      {#if overview.answer?.insight === 'full' && showsSafeLines && retrying}
        <SafeMarks overview={overview.answer} />
      {/if}
      {#if current?.fact}<BoxMarks {...factMarks(current.fact)} />{/if}
      {#if current && current.cost > 0}<LineMarks tone="bad" lines={[current.line]} />{/if}
      <HintMarks {hints} />
      {#if retrying && retry?.tried}
        <LineMarks tone={retry.attempt ? 'bad' : 'note'} lines={[retry.tried]} />
      {/if}
    </AccessibleBoard>
  {/snippet}
  {#snippet actions()}
    <ActionRow>
      {#if retrying}
        <ActionButton icon={Lightbulb} label={t('coach.hint')} onclick={hints.next} />
        <ActionButton
          icon={Link}
          label={t('coach.showChains')}
          iconOnly
          pressed={showsChains}
          onclick={() => (showsChains = !showsChains)}
        />
        <ActionButton
          icon={ShieldCheck}
          label={t('coach.showSafeLines')}
          iconOnly
          pressed={showsSafeLines}
          disabled={!!review.summary && !hasReasons}
          onclick={() => (showsSafeLines = !showsSafeLines)}
        />
      {:else}
        <Stepper
          canGoBack={review.at > 0}
          canGoOn={review.at < total}
          onstep={(by) => review.show(clamp(review.at + by, 0, total))}
        />
      {/if}
    </ActionRow>
    <ActionRow>
      <PlayOn {timeline} seats={review.setup.players} />
      {#if players.length === 2}
        <ActionButton
          icon={Microscope}
          label={t('step.analyse')}
          disabled={review.working || retrying}
          onclick={() =>
            screen.visit({
              name: 'analysis',
              from: {
                kind: 'game',
                sketch: sketchOf(review.played),
                seats: review.setup.players,
                at: review.at,
              },
            })}
        />
      {/if}
    </ActionRow>
  {/snippet}
</Layout>

<style>
  .findings {
    flex-grow: 1;
    gap: inherit;
    container: findings / size;
  }

  :global([data-layout='roomy']) .findings > :global(.note) {
    font-size: 0.94rem;
    line-height: 1.28;
  }

  /* One height, so that the board stays still as the parts come and go. */
  :global([data-layout='tall']) .findings {
    height: clamp(14rem, var(--spare) + 3rem, 20rem);

    > :global(.note) {
      flex-grow: 1;
      height: auto;
    }
  }
</style>
