<!-- The few large buttons beside the board. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import Flag from '@lucide/svelte/icons/flag';
  import History from '@lucide/svelte/icons/history';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Plus from '@lucide/svelte/icons/plus';
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Repeat from '@lucide/svelte/icons/repeat';
  import Trophy from '@lucide/svelte/icons/trophy';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { commands } from '../backend';
  import type { GameCoach } from '../coach/gameCoach.svelte';
  import { playComputer } from '../computer/actions';
  import ActionButton from '../controls/ActionButton.svelte';
  import ActionRow from '../controls/ActionRow.svelte';
  import { playersOf } from '../core/players';
  import { screen } from '../core/screen.svelte';
  import { settings } from '../core/settings.svelte';
  import { finishNow, playInTournament, redo, rematch, takeBack } from '../game/actions';
  import type { Game } from '../game/game.svelte';
  import { rematchLabel } from '../game/wording';
  import { openLibrary } from '../library/filter.svelte';
  import { review } from '../review/actions';
  import { t } from '../text';
  import AnimalIcon from './AnimalIcon.svelte';
  import JourneyIcon from './JourneyIcon.svelte';

  const { game, coach, canSkip }: { game: Game; coach: GameCoach; canSkip: boolean } = $props();
  const { turn, help, canUndo, canRedo, canFinish, takeBacks, unfinished, stop } = $derived(
    game.shown,
  );
  const { tournament, waitingTournament } = $derived(game.shown);
  const isOver = $derived(turn === null);

  function showTournament(): void {
    const shown = tournament ?? waitingTournament;
    if (shown) screen.visit({ name: 'tournament', id: shown.id });
  }
</script>

{#if tournament && isOver && tournament.next.length > 0}
  {const { id } = $derived(tournament)}
  {const [name = '', other = ''] = $derived(
    playersOf(tournament.next, false).map((it) => it.shortName),
  )}
  <ActionRow>
    <ActionButton
      icon={ArrowRight}
      label={t('cup.next', { name, other })}
      short={t('learn.next')}
      primary
      once
      onclick={() => playInTournament(id)}
    />
  </ActionRow>
{:else if tournament?.isOver && isOver}
  <ActionRow>
    <ActionButton
      icon={Trophy}
      label={t('cup.seeWinner')}
      short={t('cup.table')}
      primary
      onclick={showTournament}
    />
  </ActionRow>
{/if}
<ActionRow>
  {#if isOver}
    {#if !tournament}
      <ActionButton
        icon={Repeat}
        label={rematchLabel(game.shown)}
        primary
        onclick={() => rematch(game)}
      />
    {/if}
    <ActionButton icon={ChartColumn} label={t('review.title')} onclick={() => review(game.id)} />
  {:else if canFinish}
    <ActionButton icon={Flag} label={t('action.finish')} primary onclick={() => finishNow(game)} />
  {:else if canSkip}
    <ActionButton
      icon={FastForward}
      label={t('computer.skip')}
      primary
      onclick={commands.skipAhead}
    />
  {:else if help.includes(true)}
    <ActionButton
      icon={Lightbulb}
      label={t('coach.hint')}
      disabled={!coach.isAllowed}
      onclick={stop ? coach.hints.reveal : coach.hints.next}
    />
  {/if}
  {#if !settings.now.classroom}
    <ActionButton
      icon={Undo2}
      label={t('action.takeBack')}
      short={t('action.takeBack')}
      iconOnly={isOver}
      disabled={!canUndo}
      onclick={() => takeBack(game)}
    />
    {#if !isOver && (takeBacks || canRedo)}
      <ActionButton
        icon={Redo2}
        label={t('action.redo')}
        short={t('action.redo')}
        iconOnly
        disabled={!canRedo}
        onclick={() => redo(game)}
      />
    {/if}
  {/if}
</ActionRow>
<ActionRow>
  {#if tournament && !(tournament.isOver && isOver)}
    <ActionButton
      icon={Trophy}
      label={t('cup.table')}
      primary={isOver && tournament.next.length === 0}
      onclick={showTournament}
    />
  {:else if game.people === game.players.length}
    <ActionButton
      icon={AnimalIcon}
      label={t('computer.play')}
      short={t('computer.playShort')}
      onclick={() => playComputer()}
    />
  {:else}
    <ActionButton
      icon={AnimalIcon}
      label={t('computer.change')}
      short={t('computer.changeShort')}
      onclick={() => screen.open('opponents')}
    />
  {/if}
  <ActionButton
    icon={JourneyIcon}
    label={t('learn.title')}
    onclick={() => screen.visit({ name: 'learn' })}
  />
</ActionRow>
<ActionRow>
  <ActionButton
    icon={Plus}
    label={t('action.newGame')}
    primary={!isOver &&
      !tournament &&
      game.people === game.players.length &&
      !game.shown.isNewcomer}
    onclick={() => screen.open('newGame')}
  />
  {#if waitingTournament && !tournament}
    <div class="if-room">
      <ActionButton
        icon={Trophy}
        label={t('cup.backTo', { name: waitingTournament.name })}
        iconOnly
        onclick={showTournament}
      />
    </div>
  {/if}
  {#if unfinished > 0}
    <ActionButton
      icon={History}
      label={t('action.continue')}
      count={unfinished}
      onclick={() => openLibrary('unfinished')}
    />
  {/if}
</ActionRow>

<style>
  .if-room {
    display: contents;
  }

  @container window (max-width: 30em) {
    .if-room {
      display: none;
    }
  }
</style>
