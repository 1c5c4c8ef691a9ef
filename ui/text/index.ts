import { IntlMessageFormat } from 'intl-messageformat';
import type { Size } from '../backend';
import { en } from './en';

export type MessageKey = keyof typeof en;

const LOCALE = 'en';
const compiled = new Map<MessageKey, IntlMessageFormat>();

export function t(key: MessageKey, values?: Record<string, string | number | Date>): string {
  const message = compiled.get(key) ?? new IntlMessageFormat(en[key], LOCALE);
  compiled.set(key, message);
  return String(message.format(values));
}

export function list(items: string[]): string {
  return new Intl.ListFormat(LOCALE).format(items);
}

/** People count dots or boxes, so a size always says both. */
export function sizeText({ columns, rows }: Size): string {
  return t('size.both', { columns, rows, dotColumns: columns + 1, dotRows: rows + 1 });
}
