<script lang="ts">
  import { untrack } from 'svelte';
  import { commands, setWindowTitle } from '../backend';
  import { afterPaint } from '../core/afterPaint';
  import { arrange } from '../core/arrangement';
  import { family } from '../core/family.svelte';
  import { provideFromRoot } from '../core/fromRoot';
  import { applyLanguage } from '../core/language';
  import { screen } from '../core/screen.svelte';
  import { settings } from '../core/settings.svelte';
  import ProfileMenu from '../family/ProfileMenu.svelte';
  import { provideLiveGame } from '../game/context';
  import type { LiveGame } from '../game/follow.svelte';
  import PlayScreen from '../play/PlayScreen.svelte';
  import { reading } from '../sound/reading.svelte';
  import { t } from '../text';
  import ErrorSheet from './ErrorSheet.svelte';
  import Menu from './Menu.svelte';
  import MenuBar from './MenuBar.svelte';
  import { isAvailable, isQuit, perform } from './menus';
  import { commandFor } from './shortcuts';
  import UnsavedNotice from './UnsavedNotice.svelte';

  const { live }: { live: LiveGame } = $props();
  provideLiveGame(untrack(() => live));
  provideFromRoot({ Menu, ProfileMenu, UnsavedNotice });

  const game = $derived(live.game);
  const gameId = $derived(game.id);
  const file = $derived(game.status.file);
  const error = $derived(screen.error ?? game.status.problem);

  // The pages and dialogs are read at the first sign of a player, but hold up no line's paint.
  let covers = $state.raw<typeof import('./covers')>();
  let isTouched = $state(false);
  const isCovered = $derived(!!(screen.page ?? screen.sheet));
  const wantsCovers = $derived(isTouched || !!error);
  const touch = (): boolean => (isTouched = true);
  const readCovers = async (): Promise<unknown> => (covers = await import('./covers'));
  $effect(() => {
    if (isCovered) void readCovers();
    else if (wantsCovers) afterPaint(readCovers);
  });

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

  const studyToShow = $derived(game.status.studyToShow);
  $effect(() => {
    const id = studyToShow;
    if (id) untrack(() => screen.visit({ name: 'analysis', from: { kind: 'kept', id } }));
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
    const command = commandFor(event);
    if (!command || (screen.isCovered && !isQuit(command))) return;
    // A held key would quit straight through the warning about unsaved moves.
    if (event.repeat && isQuit(command)) return;
    if (command.onKeys) {
      if (isAvailable(command) && !event.repeat) command.onKeys();
      return;
    }
    event.preventDefault();
    perform(command, game);
  }
</script>

<svelte:window {onkeydown} onkeydowncapture={touch} onpointermove={touch} onpointerdown={touch} />

<MenuBar {game} />
{#if !screen.page || !covers}<PlayScreen {game} />{/if}
{#if covers}
  <covers.Pages />
  <covers.Sheets {game} />
{/if}

{#if error?.kind === 'open' && error.cause.kind === 'hasQuestions'}
  {#key error.file}
    {#if covers}<covers.FileQuestions file={error.file} onclose={dismissError} />{/if}
  {/key}
{:else if error}
  <ErrorSheet {error} onclose={dismissError} />
{/if}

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
