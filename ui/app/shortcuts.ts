import { toggleFullScreen } from '../backend';
import { copyGame, openFile, saveFile } from '../files/actions';
import { redo, takeBack } from '../game/actions';
import type { Game } from '../game/game.svelte';
import { t } from '../text';
import { screen } from './screen.svelte';

const COMMANDS = {
  newGame: () => screen.open('newGame'),
  open: openFile,
  recent: () => screen.open('recent'),
  save: (game: Game) => saveFile(game, false),
  saveAs: (game: Game) => saveFile(game, true),
  // Only while the game is in view.
  takeBack: (game: Game) => screen.page ?? takeBack(game),
  redo: (game: Game) => screen.page ?? redo(game),
  copy: copyGame,
  paste: () => screen.open('paste'),
  fullScreen: toggleFullScreen,
  settings: () => screen.open('settings'),
  help: () => screen.open('help'),
} satisfies Record<string, (game: Game) => unknown>;

export type Command = keyof typeof COMMANDS;

/** Each is pressed with Ctrl, or with Command on a Mac. */
const SHORTCUTS: { command: Command; key: string; shift: boolean }[] = [
  { command: 'newGame', key: 'N', shift: false },
  { command: 'open', key: 'O', shift: false },
  { command: 'save', key: 'S', shift: false },
  { command: 'saveAs', key: 'S', shift: true },
  { command: 'copy', key: 'C', shift: false },
  { command: 'paste', key: 'V', shift: false },
  { command: 'takeBack', key: 'Z', shift: false },
  { command: 'redo', key: 'Z', shift: true },
  { command: 'redo', key: 'Y', shift: false },
];

const IS_MAC = navigator.userAgent.includes('Macintosh');

export function perform(command: Command, game: Game): void {
  void COMMANDS[command](game);
}

export function keysFor(command: Command): string {
  const shortcut = SHORTCUTS.find((candidate) => candidate.command === command);
  if (!shortcut) return command === 'fullScreen' ? 'F11' : '';
  const { key, shift } = shortcut;
  return IS_MAC ? `${shift ? '⇧' : ''}⌘${key}` : t(shift ? 'key.ctrlShift' : 'key.ctrl', { key });
}

export function commandFor(event: KeyboardEvent): Command | undefined {
  if (event.key === 'F1') return 'help';
  if (event.key === 'F11') return 'fullScreen';
  if (event.target instanceof HTMLInputElement && event.target.type === 'text') return undefined;
  if (!(IS_MAC ? event.metaKey : event.ctrlKey) || event.altKey) return undefined;
  // A keyboard with no Latin letters still has these keys in their usual places.
  const letter = /^[a-z]$/i.test(event.key)
    ? event.key.toUpperCase()
    : event.code.replace('Key', '');
  return SHORTCUTS.find(({ key, shift }) => key === letter && shift === event.shiftKey)?.command;
}
