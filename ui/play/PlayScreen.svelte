<script lang="ts">
  import AccessibleBoard from '../access/AccessibleBoard.svelte';
  import { describeScores } from '../access/describing';
  import type { Line, GameStatus, Move, Square } from '../backend';
  import { centre } from '../board/geometry';
  import Pointing from '../board/Pointing.svelte';
  import BoxMarks from '../coach/BoxMarks.svelte';
  import ChainCount from '../coach/ChainCount.svelte';
  import { GameCoach } from '../coach/gameCoach.svelte';
  import HelperMarks from '../coach/HelperMarks.svelte';
  import HintMarks from '../coach/HintMarks.svelte';
  import LineMarks from '../coach/LineMarks.svelte';
  import { hintMarks } from '../coach/marks';
  import Companion from '../computer/Companion.svelte';
  import { moodOf } from '../computer/mood';
  import Spoken from '../controls/Spoken.svelte';
  import { family } from '../core/family.svelte';
  import Layout from '../core/Layout.svelte';
  import { screen } from '../core/screen.svelte';
  import { settings } from '../core/settings.svelte';
  import { drawLine, type Refusal } from '../game/actions';
  import type { Game } from '../game/game.svelte';
  import Reward from '../game/Reward.svelte';
  import Scores from '../game/Scores.svelte';
  import { announcement, type Announcement } from '../game/wording';
  import Takers from '../journey/Takers.svelte';
  import ReadAloud from '../sound/ReadAloud.svelte';
  import { play } from '../sound/sounds';
  import { t } from '../text';
  import Actions from './Actions.svelte';
  import Advice from './Advice.svelte';
  import Banner from './Banner.svelte';
  import Finish from './Finish.svelte';
  import FirstChoices from './FirstChoices.svelte';
  import Offer from './Offer.svelte';
  import { offerGame } from './offerGame.svelte';
  import StopActions from './StopActions.svelte';
  import Terms from './Terms.svelte';

  const { game }: { game: Game } = $props();

  const REMARK_MS = 2500;
  /** A little longer than the computer's usual pause. */
  const LONG_THOUGHT_MS = 800;

  /** After the sound of the computer's line. */
  const CHIME_MS = 280;

  let refused = $state.raw<{ at: number; why: Refusal } | null>(null);
  /** The boxes that had to be taken when a line was refused, for as long as that turn lasts. */
  let owed = $state.raw<{ at: Move | null; boxes: Square[] } | null>(null);
  let thinkingAt = $state.raw<GameStatus | null>(null);
  let timer: ReturnType<typeof setTimeout> | undefined;

  offerGame(() => game);
  const coach = new GameCoach(() => game);
  const status = $derived(game.shown);
  const nextPlayer = $derived(game.players[((status.turn ?? 0) + 1) % game.players.length]);
  const colour = $derived(game.players[status.leader ?? -1]?.colour);
  const banner = $derived(wording(status));
  const spoken = $derived(wording(game.status));

  /** What a child is told: what to do next, and how it ended. */
  const prompt = $derived.by(() => {
    if (computerMoves || screen.hasDialog) return '';
    const hasNews =
      status.turn === null || status.moveCount === 0 || refused?.at === status.moveCount;
    return hasNews ? `${banner.headline}\n${banner.detail}` : banner.headline;
  });

  const toTake = $derived(owed && owed.at === game.drawing.fresh ? owed.boxes : null);
  const pointedOut = $derived(toTake?.map(centre) ?? coach.hints.places);

  /** On the journey a hand shows a hint's line, and how to begin the very first game. */
  const pointedLine = $derived.by(() => {
    if (!status.stop) return undefined;
    if (coach.hints.showsLine) return coach.hints.hint?.line;
    const [tile] = game.drawing.tiles;
    return status.isNewcomer && status.moveCount === 0 && tile
      ? game.drawing.freeLines(tile)[0]
      : undefined;
  });

  const computerMoves = $derived(status.turn !== null && !!game.players[status.turn]?.computer);
  const inChain = $derived(status.goAgain && status.moveCount - status.lastTurnStart > 1);

  const mover = $derived(game.players[status.turn ?? -1]);
  const cast = $derived(
    game.players.flatMap(({ computer }, seat) =>
      computer ? [{ animal: computer, mood: moodOf(seat, status) }] : [],
    ),
  );

  $effect(() => {
    if (!computerMoves) return;
    return () => void setTimeout(() => game.isPersonsTurn && play('yourTurn'), CHIME_MS);
  });

  $effect(() => {
    if (!computerMoves) return;
    const pondered = status;
    const wait = setTimeout(() => (thinkingAt = pondered), LONG_THOUGHT_MS);
    return () => clearTimeout(wait);
  });

  function wording(of: GameStatus): Announcement {
    const words = announcement(game, of);
    if (thinkingAt === of) return { ...words, detail: t('turn.thinking') };
    return refused?.at === of.moveCount ? { ...words, detail: t(`turn.${refused.why}`) } : words;
  }

  async function onpick(line: Line): Promise<boolean> {
    const { turn } = game;
    if (await coach.objectsTo(line)) return true;
    const why = await drawLine(turn, line);
    if (!why) return true;
    refused = { at: status.moveCount, why };
    if (why === 'mustTake')
      owed = { at: game.drawing.fresh, boxes: game.drawing.boxesWithSides(3) };
    clearTimeout(timer);
    timer = setTimeout(() => (refused = null), REMARK_MS);
    return false;
  }
</script>

{#snippet companion()}<Companion cast={cast.slice(0, 1)} inSign />{/snippet}

<Layout>
  {#snippet panel()}
    <div class="unseen" role="status">
      {#key `${spoken.headline} ${spoken.detail}`}
        <p>{spoken.headline}</p>
        <p>{spoken.detail}</p>
      {/key}
    </div>
    <div class="unseen" aria-live="polite">
      <Spoken text={describeScores(status.scores, game.players)} />
    </div>
    <ReadAloud text={prompt} />
    {#if mover}
      <Banner
        player={mover}
        {...banner}
        again={status.goAgain}
        brief={coach.isSpeaking}
        {companion}
      />
    {:else}
      {#key game}<Finish {game} {companion} />{/key}
    {/if}
    <Scores
      gifts={status.stop ? game.setup.variant?.handicap : []}
      players={game.players}
      scores={status.scores}
      turn={status.turn}
      winners={status.winners}
      guests={family.profiles.length > 0 ? game.guests : []}
      gamesWon={status.standing?.wins}
    />
    {#if status.stop?.reward}<Reward
        reward={status.stop.reward}
      />{:else if !(status.stop && coach.isSpeaking)}<Terms {game} />{/if}
    {#if status.turn === null && status.suggestedCharacter && !status.standing}
      <Offer character={status.suggestedCharacter} isUp={status.suggestsHarder} />
    {/if}
    <Advice {coach} other={nextPlayer?.shortName ?? ''} {onpick} />
    {#if settings.now.showChains && status.help.includes(true) && game.players.length === 2 && !game.isOver}
      <ChainCount overview={coach.overview} players={game.players} />
    {/if}
    <FirstChoices {game} />
    <Companion {cast} />
  {/snippet}
  {#snippet stage()}
    {#key game}
      <AccessibleBoard
        drawing={game.drawing}
        players={game.players}
        {colour}
        playable={game.isPersonsTurn}
        coins={settings.now.showCoins}
        {pointedOut}
        {onpick}
      >
        <HelperMarks overview={coach.overview} />
        <HintMarks hints={coach.hints} />
        {#if status.stop && coach.hints.hint}
          <Takers {...hintMarks(coach.hints.hint)} players={[mover, nextPlayer]} />
        {/if}
        {#if toTake}<BoxMarks mark="take" boxes={toTake} />{/if}
        {#if coach.warning}<LineMarks tone="bad" lines={[coach.warning.line]} />{/if}
        {#snippet over()}{#if pointedLine}<Pointing line={pointedLine} {colour} />{/if}{/snippet}
      </AccessibleBoard>
    {/key}
  {/snippet}
  {#snippet actions()}
    {#if status.stop && status.turn === null}
      <StopActions {game} />
    {:else}
      <Actions {game} {coach} canSkip={computerMoves && (inChain || game.people === 0)} />
    {/if}
  {/snippet}
</Layout>
