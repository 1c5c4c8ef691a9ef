import { IntlMessageFormat } from 'intl-messageformat';
import type { Size } from '../backend';
import { current } from './current.svelte';
import { english, type MessageKey } from './english';

/** Each by its own name, so that its speakers can find it from any other. */
export const LANGUAGES = {
  en: 'English',
  ar: 'العربية',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  pt: 'Português',
  zh: '中文',
};

export type Language = keyof typeof LANGUAGES;

/** The values that hold the user's own text or the board's notation, which may run either way. */
const FOREIGN_TEXT = new Set(['name', 'other', 'file', 'text', 'detail', 'field']);

let lastChosen: Language = 'en';
const compiled = new Map<MessageKey, IntlMessageFormat>();

/** The first of these language tags, such as pt-BR, that the app speaks. */
export function pickLanguage(wanted: readonly (string | null)[]): Language {
  const codes = wanted.map((tag) => tag?.toLowerCase().split(/[-_]/)[0] ?? '');
  return codes.find((code): code is Language => Object.hasOwn(LANGUAGES, code)) ?? 'en';
}

export async function useLanguage(chosen: Language): Promise<void> {
  lastChosen = chosen;
  const messages =
    chosen === 'en' ? english : (await import(`./translations/${chosen}.ts`)).default;
  // Arrow keys run through the list of languages faster than they load.
  if (chosen !== lastChosen) return;
  compiled.clear();
  Object.assign(current, { language: chosen, messages });
  Object.assign(document.documentElement, { lang: chosen, dir: isRightToLeft() ? 'rtl' : 'ltr' });
}

export const language = (): string => current.language;

export function isRightToLeft(): boolean {
  return current.language === 'ar';
}

// The board's rows and the scores use the digits 0 to 9, so the text does too.
export const locale = (): string => `${current.language}-u-nu-latn`;

export function t(key: MessageKey, values: Record<string, string | number | boolean> = {}): string {
  const { messages } = current;
  const message = compiled.get(key) ?? new IntlMessageFormat(messages[key], locale());
  compiled.set(key, message);
  const isolated = Object.entries(values).map(([name, value]) => [
    name,
    isRightToLeft() && FOREIGN_TEXT.has(name) ? `\u2068${value}\u2069` : value,
  ]);
  return String(message.format(Object.fromEntries(isolated)));
}

export function has(key: string): key is MessageKey {
  return key in current.messages;
}

export function list(items: string[]): string {
  return new Intl.ListFormat(locale()).format(items);
}

/** People count dots or boxes, so a size always says both. */
export function sizeText({ columns, rows, shape }: Size): string {
  if (shape) return t('size.shape', { count: shape.join('').replaceAll('.', '').length });
  return t('size.both', { columns, rows, dotColumns: columns + 1, dotRows: rows + 1 });
}
