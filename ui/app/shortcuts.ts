import { IS_MAC } from '../core/platform';
import { t } from '../text';
import { COMMANDS, type Command } from './menus';

/** A text field has its own use for these. */
export const EDITING_KEYS = new Set(['Ctrl+C', 'Ctrl+V', 'Ctrl+Z', 'Ctrl+Shift+Z', 'Ctrl+Y']);

/** A command's shortcut, as this system and language write it. */
export function keysFor({ keys: [keys = ''] = [] }: Command): string {
  const [, shift, key] = /^Ctrl\+(Shift\+)?(.+)$/.exec(keys) ?? [];
  if (!key) return keys;
  return IS_MAC ? `${shift ? '⇧' : ''}⌘${key}` : t(shift ? 'key.ctrlShift' : 'key.ctrl', { key });
}

function keysOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  // A keyboard with no Latin letters still has these keys in their usual places.
  const name = /^[ -~]+$/.test(key) ? key.toUpperCase() : code.replace('Key', '');
  return `${(IS_MAC ? metaKey : ctrlKey) ? 'Ctrl+' : ''}${shiftKey ? 'Shift+' : ''}${name}`;
}

export function commandFor(event: KeyboardEvent): Command | undefined {
  const pressed = keysOf(event);
  const isTyping = (event.target as Element).matches('input[type=text], textarea');
  if (event.altKey || (isTyping && EDITING_KEYS.has(pressed))) return undefined;
  return COMMANDS.find(({ keys }) => keys?.includes(pressed));
}
