import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { pickLanguage, t } from '../../ui/text';
import { english } from '../../ui/text/english';
import { wordError } from '../../ui/text/errors';

test('every message is valid ICU', () => {
  for (const message of Object.values(english))
    expect(() => new IntlMessageFormat(message)).not.toThrow();
});

test('a name is never read as a message', () => {
  expect(t('finish.winner', { name: '<b>{x}</b>' })).toBe('<b>{x}</b> wins!');
});

test('a refused file is worded with its cause and its move', () => {
  const cause = { kind: 'move', number: 1200, text: 'a1-c1', fault: 'notAdjacent' };
  expect(
    wordError({ kind: 'open', file: 'a.dab', cause: { kind: 'content', cause } }),
  ).toMatchObject({
    title: 'Can’t open “a.dab”',
    cause: 'Move 1,200 (“a1-c1”) joins dots that are not next to each other.',
  });
});

test('the language is the first wanted one that the app speaks', () => {
  expect(pickLanguage([null, 'sv-SE', 'pt-BR', 'en'])).toBe('pt');
  expect(pickLanguage(['C', 'constructor'])).toBe('en');
});
