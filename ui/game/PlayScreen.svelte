<script lang="ts">
  import Layout from '../app/Layout.svelte';
  import type { Line, Status } from '../backend';
  import Board from '../board/Board.svelte';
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

  let refusedAt = $state<number | null>(null);
  let timer: ReturnType<typeof setTimeout> | undefined;

  const status = $derived(game.shown);
  const colour = $derived(game.leadingPlayer(status)?.colour);
  const banner = $derived(wording(status));
  const spoken = $derived(wording(game.status));

  function wording(of: Status): Announcement {
    const words = announcement(game, of);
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
    <Banner {colour} {...banner} excited={status.goAgain} />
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
        playable={!game.isOver}
        {onpick}
      />
      {#if game.isOver && game.drawing.fresh}<Finish {game} />{/if}
    {/key}
  {/snippet}
  {#snippet actions()}<Actions {game} />{/snippet}
</Layout>
