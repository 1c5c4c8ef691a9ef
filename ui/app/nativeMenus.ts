// The table of commands, laid out as each system's menu bar.

import type { NativeItem, NativeMenu, StandardRole } from '../backend';
import { IS_MAC } from '../core/platform';
import { t } from '../text';
import { isQuit, MENUS, type Command } from './menus';
import { EDITING_KEYS, keysFor } from './shortcuts';

type Entry = Command | StandardRole;
type Layout = Partial<Record<keyof typeof MENUS | 'app' | 'window', Entry[][]>>;

/** A Mac has settings and quitting under the app's name, and needs an Edit menu for its text fields. */
function macLayout(): Layout {
  const isSettings = ({ label }: Command): boolean => label === 'action.settings';
  const isMoved = (command: Command): boolean =>
    isSettings(command) || isQuit(command) || command.label === 'action.fullScreen';
  const rest = (groups: Command[][]): Command[][] =>
    groups.map((group) => group.filter((command) => !isMoved(command)));
  return {
    app: [
      ['about'],
      MENUS.view.flat().filter(isSettings),
      ['services'],
      ['hide', 'hideOthers', 'showAll'],
      // The standard item would quit without the warning about unsaved moves.
      MENUS.game.flat().filter(isQuit),
    ],
    game: rest(MENUS.game),
    edit: [['undo', 'redo'], ['cut', 'copy', 'paste', 'selectAll'], ...MENUS.edit],
    coach: MENUS.coach,
    view: [...rest(MENUS.view), ['fullScreen']],
    window: [['minimize', 'zoom'], ['close']],
    help: MENUS.help,
  };
}

function itemOf(entry: Entry): NativeItem {
  if (typeof entry === 'string') return { kind: 'standard', role: entry, label: t(`mac.${entry}`) };
  const named = { id: entry.label, label: t(entry.label) };
  if (entry.isTicked) return { kind: 'switch', ...named };
  const keys = entry.keys?.[0];
  // On a Mac the standard items hold the editing keys, and get those that the page leaves alone.
  const isShown = keys && !(IS_MAC && EDITING_KEYS.has(keys));
  const shortcut = isShown
    ? { keys: keys.replace('Ctrl', 'CmdOrCtrl'), text: keysFor(entry) }
    : null;
  return { kind: 'command', ...named, shortcut };
}

export function nativeMenus(): NativeMenu[] {
  const layout: Layout = IS_MAC ? macLayout() : MENUS;
  return (Object.entries(layout) as [keyof Layout, Entry[][]][]).map(([id, groups]) => ({
    id,
    title: t(id === 'app' ? 'app.name' : id === 'coach' ? 'coach.title' : `menu.${id}`),
    groups: groups.filter((group) => group.length > 0).map((group) => group.map(itemOf)),
  }));
}
