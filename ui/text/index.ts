import { IntlMessageFormat } from 'intl-messageformat';
import type { Size } from '../backend';
import { coach } from './coach.en';
import { en } from './en';
import { lessons } from './lessons.en';

export const messages = { ...en, ...coach, ...lessons };

export type MessageKey = keyof typeof messages;

const LOCALE = 'en';
const compiled = new Map<MessageKey, IntlMessageFormat>();

export function t(key: MessageKey, values?: Record<string, string | number | boolean>): string {
  const message = compiled.get(key) ?? new IntlMessageFormat(messages[key], LOCALE);
  compiled.set(key, message);
  return String(message.format(values));
}

export function has(key: string): key is MessageKey {
  return key in messages;
}

export function list(items: string[]): string {
  return new Intl.ListFormat(LOCALE).format(items);
}

/** People count dots or boxes, so a size always says both. */
export function sizeText({ columns, rows }: Size): string {
  return t('size.both', { columns, rows, dotColumns: columns + 1, dotRows: rows + 1 });
}
