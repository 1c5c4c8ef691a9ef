<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Microscope from '@lucide/svelte/icons/microscope';
  import { untrack } from 'svelte';
  import AccessibleBoard from '../access/AccessibleBoard.svelte';
  import { commands, type DialogText, type KeptGame, type Line } from '../backend';
  import ChainMarks from '../coach/ChainMarks.svelte';
  import Highlight from '../coach/Highlight.svelte';
  import PlayOn from '../coach/PlayOn.svelte';
  import { sketchOf } from '../coach/timeline.svelte';
  import { factBoxes } from '../coach/wording';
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
  import { GameReview } from './review.svelte';
  import ReviewNote from './ReviewNote.svelte';

  const { id, game }: { id: number; game: KeptGame } = $props();

  const isInView = inView();
  const review = new GameReview(untrack(() => game));
  const { timeline, players, current, detour, moments } = $derived(review);

  /** While the user looks for a better line, nothing on screen may point to it. */
  const retrying = $derived(detour?.kind === 'retry' && !detour.attempt?.accepted);
  const aboutChains = $derived(current?.lesson === 'longChainRule');
  const overview = asked(() =>
    !retrying && (aboutChains || settings.now.showChains)
      ? commands.queryOverview({ kind: 'sketch', sketch: timeline.sketch() })
      : null,
  );
  const previous = $derived(moments.findLast(({ index }) => index + 1 < timeline.at));
  const next = $derived(moments.find(({ index }) => index + 1 > timeline.at));
  const betterLine = $derived(
    detour?.kind === 'better' && timeline.at > detour.index ? detour.play.lines.slice(0, 1) : [],
  );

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
    if (timeline.drawing.has(line)) return false;
    await review.attempt(line);
    return true;
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || retrying || !isInView() || screen.isCovered) return;
    if (!(event.target instanceof HTMLInputElement)) review.step(isRightToLeft() ? -by : by);
  }
</script>

<svelte:window {onkeydown} />

<Layout title={t('review.title')}>
  {#snippet panel()}
    <div class="findings gives">
      {#if !retrying}<Graph {review} />{/if}
      <ReviewNote {review} />
      {#if !review.summary}<Progress {review} />{/if}
      {#if !review.working && !detour}<Moments {review} />{/if}
    </div>
  {/snippet}
  {#snippet stage()}
    <AccessibleBoard
      drawing={timeline.drawing}
      {players}
      colour={retrying ? players[timeline.turn ?? 0]?.colour : undefined}
      playable={retrying}
      stepsOnArrows={!retrying}
      coins={settings.now.showCoins}
      {onpick}
    >
      {#if overview.answer}<ChainMarks chains={overview.answer.chains} />{/if}
      {#if current?.fact && !aboutChains}<Highlight
          tone="note"
          boxes={factBoxes(current.fact)}
        />{/if}
      <Highlight tone="good" lines={betterLine} />
      {#if retrying && detour?.kind === 'retry' && detour.tried}<Highlight
          tone={detour.attempt ? 'bad' : 'note'}
          lines={[detour.tried]}
        />{/if}
    </AccessibleBoard>
  {/snippet}
  {#snippet actions()}
    <ActionRow>
      <ActionButton
        icon={ChevronFirst}
        label={t('step.previousMoment')}
        iconOnly
        disabled={!previous}
        onclick={() => previous && review.show(previous.index + 1)}
      />
      <ActionButton
        icon={ChevronLeft}
        label={t('step.back')}
        iconOnly
        disabled={timeline.at === 0}
        onclick={() => review.step(-1)}
      />
      <ActionButton
        icon={ChevronRight}
        label={t('step.forward')}
        iconOnly
        disabled={timeline.at === timeline.length}
        onclick={() => review.step(1)}
      />
      <ActionButton
        icon={ChevronLast}
        label={t('step.nextMoment')}
        iconOnly
        disabled={!next}
        onclick={() => next && review.show(next.index + 1)}
      />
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
              from: { replay: timeline.replay, at: timeline.at, seats: review.setup.players },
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

  /* One height, so that the board stays still as the parts come and go. */
  :global([data-layout='tall']) .findings {
    height: clamp(14rem, var(--spare) + 3rem, 20rem);

    > :global(.note) {
      flex-grow: 1;
      height: auto;
    }
  }
</style>
