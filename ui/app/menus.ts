// Every command, once. The keys, the window's menu and the menu bar are all made from this table.

import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
import Clock from '@lucide/svelte/icons/clock';
import Copy from '@lucide/svelte/icons/copy';
import FolderOpen from '@lucide/svelte/icons/folder-open';
import Info from '@lucide/svelte/icons/info';
import LibraryBig from '@lucide/svelte/icons/library-big';
import Maximize from '@lucide/svelte/icons/maximize';
import Printer from '@lucide/svelte/icons/printer';
import Save from '@lucide/svelte/icons/save';
import SaveAll from '@lucide/svelte/icons/save-all';
import School from '@lucide/svelte/icons/school';
import Settings from '@lucide/svelte/icons/settings';
import Trophy from '@lucide/svelte/icons/trophy';
import Users from '@lucide/svelte/icons/users';
import type { Component } from 'svelte';
import { closeWindow, toggleFullScreen } from '../backend';
import { screen, type SheetName } from '../core/screen.svelte';
import { settings } from '../core/settings.svelte';
import { openFile, saveFile } from '../files/actions';
import { boardInView, type Helper } from '../files/boardInView.svelte';
import { askForText, copyGame, pasteClipboard } from '../files/clipboard.svelte';
import { redo, takeBack } from '../game/actions';
import type { Game } from '../game/game.svelte';
import { backUp, restore } from '../library/backup';
import { showLibrary } from '../library/filter.svelte';
import type { MessageKey } from '../text/english';

export interface Command {
  label: MessageKey;
  run: (game: Game) => unknown;
  /** With an icon, it is also in the window's own menu. */
  icon?: Component;
  /** Such as `Ctrl+Shift+S` or `F1`. Menus show the first. On a Mac, Ctrl means Command. */
  keys?: string[];
  /** Runs in place of `run` for the keys, which then go on to the web view. */
  onKeys?: () => void;
  when?: () => boolean;
  isTicked?: () => boolean;
}

const sheet = (name: SheetName) => () => screen.open(name);
const always = (): boolean => true;
const hasBoard = (): boolean => boardInView() !== undefined;
const mayTakeBack = (): boolean =>
  screen.page ? !!boardInView()?.history : !settings.now.classroom;
const undoOrTakeBack = (game: Game): unknown => (boardInView()?.history?.undo ?? takeBack)(game);
const redoAny = (game: Game): unknown => (boardInView()?.history?.redo ?? redo)(game);

function helper(name: Helper): Command {
  const when = (): boolean => boardInView()?.helpers.includes(name) ?? false;
  const isTicked = (): boolean => settings.now[name];
  const run = (): unknown => settings.change({ [name]: !isTicked() });
  return { label: `coach.${name}`, when, isTicked, run };
}

/** Each menu is a list of groups, which the menu bar rules apart. */
// prettier-ignore
export const MENUS: Record<'game' | 'edit' | 'coach' | 'view' | 'help', Command[][]> = {
  game: [
    [
      { label: 'new.title', keys: ['Ctrl+N'], run: sheet('newGame') },
      { label: 'library.title', icon: LibraryBig, keys: ['Ctrl+L'], run: showLibrary },
      { label: 'family.title', icon: Users, run: () => screen.visitOnce({ name: 'family' }) },
      { label: 'cup.all', icon: Trophy, run: () => screen.visitOnce({ name: 'tournaments' }) },
      { label: 'class.title', icon: School, run: () => screen.visitOnce({ name: 'class' }) },
    ],
    [
      { label: 'action.open', icon: FolderOpen, keys: ['Ctrl+O'], run: openFile },
      { label: 'action.recent', icon: Clock, run: sheet('recent') },
    ],
    [
      { label: 'action.save', icon: Save, keys: ['Ctrl+S'], when: hasBoard, run: () => saveFile(false) },
      { label: 'action.saveAs', icon: SaveAll, keys: ['Ctrl+Shift+S'], when: hasBoard, run: () => saveFile(true) },
      { label: 'action.print', icon: Printer, keys: ['Ctrl+P'], run: sheet('print') },
    ],
    [
      { label: 'backup.save', run: backUp },
      { label: 'backup.open', run: restore },
    ],
    [{ label: 'action.quit', keys: ['Ctrl+Q'], run: closeWindow }],
  ],
  edit: [
    [
      { label: 'action.takeBack', keys: ['Ctrl+Z'], when: mayTakeBack, run: undoOrTakeBack },
      { label: 'action.redo', keys: ['Ctrl+Y', 'Ctrl+Shift+Z'], when: mayTakeBack, run: redoAny },
    ],
    [
      { label: 'action.copy', icon: Copy, keys: ['Ctrl+C'], when: hasBoard, run: copyGame },
      { label: 'action.paste', icon: ClipboardPaste, keys: ['Ctrl+V'], when: hasBoard, run: () => askForText(), onKeys: pasteClipboard },
    ],
  ],
  coach: [
    [helper('showSafeLines'), helper('warnOfThirdSides')],
    [helper('showChains'), helper('showCoins')],
  ],
  view: [
    [
      { label: 'action.fullScreen', icon: Maximize, keys: ['F11'], run: toggleFullScreen },
      { label: 'action.settings', icon: Settings, keys: ['Ctrl+,'], run: sheet('settings') },
    ],
  ],
  help: [
    [{ label: 'action.help', keys: ['F1'], run: sheet('help') }],
    [{ label: 'about.title', icon: Info, run: sheet('about') }],
  ],
};

export const COMMANDS = Object.values(MENUS).flat(2);

export function isAvailable({ when = always }: Command): boolean {
  return when();
}

export function isQuit({ label }: Command): boolean {
  return label === 'action.quit';
}

export function perform(command: Command, game: Game): void {
  if (isAvailable(command)) void command.run(game);
}
