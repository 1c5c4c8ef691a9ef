import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { messages, t } from '../../ui/text';
import { wordError } from '../../ui/text/errors';

test('every message is valid ICU', () => {
  for (const message of Object.values(messages))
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
