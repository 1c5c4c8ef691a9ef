<script lang="ts">
  import Layout from '../app/Layout.svelte';
  import type { Line, Status } from '../backend';
  import Board from '../board/Board.svelte';
  import Skip from '../computer/Skip.svelte';
  import { t } from '../text';
  import { drawLine } from './actions';
  import Actions from './Actions.svelte';
  import AutosaveWarning from '../files/AutosaveWarning.svelte';
  import Banner from './Banner.svelte';
  import Finish from './Finish.svelte';
  import type { Game } from './game.svelte';
  import Scores from './Scores.svelte';
  import { announcement, type Announcement } from './wording';

  const { game }: { game: Game } = $props();

  const REMARK_MS = 2500;
  /** A little longer than the computer's usual pause. */
  const LONG_THOUGHT_MS = 800;

  let refusedAt = $state<number | null>(null);
  let thinkingAt = $state.raw<Status | null>(null);
  let timer: ReturnType<typeof setTimeout> | undefined;

  const status = $derived(game.shown);
  const colour = $derived(game.leadingPlayer(status)?.colour);
  const banner = $derived(wording(status));
  const spoken = $derived(wording(game.status));

  const computerMoves = $derived(status.turn !== null && !!game.players[status.turn]?.computer);
  const inChain = $derived(status.goAgain && status.moveCount - status.lastTurnStart > 1);

  $effect(() => {
    if (!computerMoves) return;
    const pondered = status;
    const wait = setTimeout(() => (thinkingAt = pondered), LONG_THOUGHT_MS);
    return () => clearTimeout(wait);
  });

  function wording(of: Status): Announcement {
    const words = announcement(game, of);
    if (thinkingAt === of) return { ...words, detail: t('turn.thinking') };
    return refusedAt === of.moveCount ? { ...words, detail: t('turn.lineTaken') } : words;
  }

  async function onpick(line: Line): Promise<boolean> {
    if (await drawLine(game, line)) return true;
    refusedAt = status.moveCount;
    clearTimeout(timer);
    timer = setTimeout(() => (refusedAt = null), REMARK_MS);
    return false;
  }
</script>

<Layout>
  {#snippet panel()}
    <p class="unseen" role="status">{spoken.headline} <span>{spoken.detail}</span></p>
    <Banner {colour} {...banner} excited={status.goAgain && !computerMoves} />
    <Scores
      players={game.players}
      scores={status.scores}
      turn={status.turn}
      winners={status.winners}
    />
    {#if status.autosaveError}<AutosaveWarning error={status.autosaveError} />{/if}
  {/snippet}
  {#snippet stage()}
    {#key game}
      <Board
        drawing={game.drawing}
        players={game.players}
        {colour}
        playable={game.isPersonsTurn}
        {onpick}
      />
      {#if game.isOver && game.drawing.fresh}<Finish {game} />{/if}
    {/key}
    {#if computerMoves && (inChain || game.people === 0)}<Skip />{/if}
  {/snippet}
  {#snippet actions()}<Actions {game} />{/snippet}
</Layout>
