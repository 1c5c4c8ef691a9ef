import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { english } from '../../ui/text/english';

/** The names of the values that a message uses. */
function valuesOf(message, locale) {
  const inside = ({ type, value, options = {} }) => [
    ...(type === 0 || value === undefined ? [] : [value]),
    ...Object.values(options).flatMap((option) => option.value.flatMap(inside)),
  ];
  const names = new IntlMessageFormat(message, locale).getAst().flatMap(inside);
  // Whether "you" needs words of its own is up to the language.
  return [...new Set(names)].filter((name) => name !== 'you').sort();
}

describe.for(['ar', 'de', 'es', 'fr', 'pt', 'zh'])('%s', (locale) => {
  const load = async () => (await import(`../../ui/text/translations/${locale}.ts`)).default;

  test('has every key and no other', async () => {
    expect(Object.keys(await load()).sort()).toEqual(Object.keys(english).sort());
  });

  test('uses the same values as the English', async () => {
    for (const [key, message] of Object.entries(await load())) {
      expect(valuesOf(message, locale), key).toEqual(valuesOf(english[key], 'en'));
    }
  });
});
