<script lang="ts">
  import { untrack } from 'svelte';
  import { commands, setWindowTitle } from '../backend';
  import Opponents from '../computer/Opponents.svelte';
  import { arrange } from '../core/arrangement';
  import { family } from '../core/family.svelte';
  import { provideFromRoot } from '../core/fromRoot';
  import { applyLanguage } from '../core/language';
  import { screen } from '../core/screen.svelte';
  import { settings } from '../core/settings.svelte';
  import ProfileMenu from '../family/ProfileMenu.svelte';
  import PasteGame from '../files/PasteGame.svelte';
  import RecentFiles from '../files/RecentFiles.svelte';
  import { provideLiveGame } from '../game/context';
  import type { LiveGame } from '../game/follow.svelte';
  import FirstSteps from '../help/FirstSteps.svelte';
  import HowToPlay from '../help/HowToPlay.svelte';
  import NewGame from '../new-game/NewGame.svelte';
  import TakeBackQuestion from '../play/TakeBackQuestion.svelte';
  import PrintSheet from '../print/PrintSheet.svelte';
  import SettingsSheet from '../settings/SettingsSheet.svelte';
  import { reading } from '../sound/reading.svelte';
  import { t } from '../text';
  import ErrorSheet from './ErrorSheet.svelte';
  import Menu from './Menu.svelte';
  import MenuBar from './MenuBar.svelte';
  import { isAvailable, perform } from './menus';
  import Pages from './Pages.svelte';
  import { commandFor } from './shortcuts';
  import UnsavedNotice from './UnsavedNotice.svelte';

  const { live }: { live: LiveGame } = $props();
  provideLiveGame(untrack(() => live));
  provideFromRoot({ Menu, ProfileMenu, UnsavedNotice });

  const game = $derived(live.game);
  const gameId = $derived(game.id);
  const file = $derived(game.status.file);
  const error = $derived(screen.error ?? game.status.problem);
  const onclose = screen.close;

  $effect(() => setWindowTitle(file === null ? t('app.name') : t('app.title', { file })));

  $effect(() => void applyLanguage());

  $effect.pre(() => {
    document.documentElement.dataset.theme = settings.theme;
    document.documentElement.toggleAttribute('data-still', settings.isStill);
  });

  $effect.pre(() => arrange(settings.now.textSize));

  // A dialog is about the game it was opened on, and a file can arrive from outside at any time.
  $effect(() => {
    void gameId;
    untrack(() => screen.showGame());
  });

  // A recovery or a second instance may have changed more than the game.
  const atLaunch = untrack(() => game);
  $effect(() => {
    if (game !== atLaunch) untrack(() => void Promise.all([family.load(), settings.load()]));
  });

  const player = $derived(game.status.player);
  // Whoever is playing is the learner too, until another is chosen under Learn.
  $effect.pre(() => void (family.learnerId = player));
  $effect.pre(() => {
    const isGone = family.learnerId !== null && !family.learner;
    if (!screen.page || isGone) family.learnerId = player;
  });

  reading.follow(() => game.addressed);

  function dismissError(): void {
    if (screen.error) screen.error = null;
    else void commands.dismissProblem();
  }

  function onkeydown(event: KeyboardEvent): void {
    const command = screen.isCovered ? undefined : commandFor(event);
    if (!command) return;
    if (command.onKeys) {
      if (isAvailable(command) && !event.repeat) command.onKeys();
      return;
    }
    event.preventDefault();
    perform(command, game);
  }
</script>

<svelte:window {onkeydown} />

<MenuBar {game} />
<Pages {game} />

{#if screen.sheet === 'newGame'}
  <NewGame {game} {onclose} />
{:else if screen.sheet === 'opponents'}
  <Opponents {game} {onclose} />
{:else if screen.sheet === 'recent'}
  <RecentFiles {onclose} />
{:else if screen.sheet === 'settings'}
  <SettingsSheet {onclose} />
{:else if screen.sheet === 'paste'}
  <PasteGame {onclose} />
{:else if screen.sheet === 'print'}
  <PrintSheet {onclose} />
{:else if screen.sheet === 'help'}
  <HowToPlay {onclose} />
{:else if screen.sheet === 'firstSteps'}
  <FirstSteps
    players={game.players.toSorted((a, b) => Number(!!a.computer) - Number(!!b.computer))}
    {onclose}
  />
{:else if screen.sheet === 'takeBack'}
  <TakeBackQuestion {game} {onclose} />
{/if}

{#if error}<ErrorSheet {error} onclose={dismissError} />{/if}

<div class="toasts" aria-live="polite">
  {#key screen.toast}{#if screen.toast}<p>{screen.toast}</p>{/if}{/key}
</div>

<style>
  .toasts {
    position: fixed;
    inset: 0.6rem 1rem auto;
    z-index: 20;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  /* Over the row of buttons, since the top holds the turn and the board. */
  :global(:root:not([data-layout='roomy'])) .toasts {
    inset: auto 0.5rem 0.3rem;
    font-size: 0.85rem;
    line-height: 1.1;
  }

  p {
    padding: 0.6rem 1.2rem;
    border-radius: 2rem;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
    text-align: center;
    overflow-wrap: anywhere;
    animation: appear var(--gentle);
  }
</style>
