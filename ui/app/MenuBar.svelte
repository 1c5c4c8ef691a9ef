<!-- Keeps the native menu bar in step. Except on a Mac, it is away until F10 or Alt calls it. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { commands, onMenuPicked } from '../backend';
  import { IS_MAC } from '../core/platform';
  import { screen } from '../core/screen.svelte';
  import { settings } from '../core/settings.svelte';
  import type { Game } from '../game/game.svelte';
  import { COMMANDS, isAvailable, isQuit, perform, type Command } from './menus';
  import { nativeMenus } from './nativeMenus';

  const { game }: { game: Game } = $props();

  let calledBy = $state<'F10' | 'Alt' | null>(null);
  let altIsAlone = false;
  const isShown = $derived(IS_MAC || settings.now.showMenuBar || calledBy !== null);

  $effect(() => {
    const open = untrack(() => calledBy === 'F10');
    void commands.setMenuBar(isShown ? nativeMenus() : [], open).then(markItems);
  });
  $effect(markItems);

  /** A dialog holds up every command but quitting. */
  const isFree = (command: Command): boolean => !screen.hasDialog || isQuit(command);

  function markItems(): void {
    if (!isShown) return;
    const states = COMMANDS.map((command) => ({
      id: command.label,
      enabled: isFree(command) && isAvailable(command),
      ticked: command.isTicked?.() ?? false,
    }));
    void commands.markMenuItems(states);
  }

  onMount(() => {
    void onMenuPicked((id) => {
      calledBy = null;
      const command = COMMANDS.find(({ label }) => label === id);
      if (command && isFree(command)) perform(command, game);
    });
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.repeat) return;
    const isPlain = !(event.ctrlKey || event.shiftKey || event.metaKey);
    altIsAlone = event.key === 'Alt' && isPlain;
    if (event.key === 'Escape') calledBy = null;
    if (event.key === 'F10' && isPlain) {
      event.preventDefault();
      calledBy = calledBy ? null : 'F10';
    }
  }

  function onkeyup({ key }: KeyboardEvent): void {
    if (key === 'Alt' && altIsAlone) calledBy = calledBy ? null : 'Alt';
    altIsAlone = false;
  }

  /** After the click, not at its start, so that the board does not shift under the pointer. */
  function onclick(): void {
    altIsAlone = false;
    calledBy = null;
  }
</script>

<svelte:window {onkeydown} {onkeyup} {onclick} onblur={() => (altIsAlone = false)} />
