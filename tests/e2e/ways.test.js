import { expect } from 'vitest';
import { middle } from './support/app.js';
import { test } from './support/fixtures.js';

test('a Swedish misère match with a head start and forced captures is played to its end', async ({
  desktop,
  launch,
}) => {
  const app = await launch(desktop.writeSave('game.dab', [2, 2], ''));
  for (const control of ['New game', 'Ways to play', 'Swedish', 'Must take', 'Fewest boxes'])
    await app.press(control);
  await app.select('Match', 'Best of 3 games');
  await app.select('Head start for Ada', '1 box ahead');
  await app.press('Start');
  await expect.poll(app.scores).toEqual([0, 1]);
  await app.click(middle('a1-b1'));
  await expect.poll(app.status).toContain('That line is taken.');
  await app.play('b1-b2');
  await app.click(middle('b2-b3'));
  await expect.poll(app.status).toContain('There is a box to close first.');
  await app.play('a2-b2 b2-b3 b2-c2');
  await expect.poll(app.status).toBe('Ada wins! Games won: Ada 1 and Ben 0');

  for (const result of [
    'Ben wins! Games won: Ada 1 and Ben 1',
    'Ada wins the match! Games won: Ada 2 and Ben 1',
  ]) {
    await app.press('Next game');
    await app.untilMoves(0);
    await app.play('b1-b2 a2-b2 b2-b3 b2-c2');
    await expect.poll(app.status).toBe(result);
  }
  await app.press('Review');
  await expect.poll(() => app.text('.panel ol')).toContain('only the moves that it can prove');
  expect(await app.count('#board .given path')).toBe(1);
});

test('a clock draws lines for players who are out of time, until nobody seems to be there', async ({
  desktop,
  launch,
}) => {
  const app = await launch(desktop.writeSave('game.dab', [4, 4], '', { clock: 1 }));
  await app.play('a1-b1');
  await app.untilMoves(4);
  await expect.poll(() => app.count('.clock.running')).toBe(0);
  expect(await app.text('.toasts')).toContain('Time ran out');
});

test('a decided game is finished by one button, once the settings offer it', async ({
  desktop,
  launch,
}) => {
  const rules = { handicap: [0, 4] };
  const app = await launch(
    desktop.writeSave('game.dab', [2, 2], 'a1-b1 a2-b2 a1-a2 b1-b2', { version: 2, rules }),
  );
  await app.untilMoves(4);
  expect(await app.text('.actions')).not.toContain('Finish now');
  for (const control of ['Menu', 'Settings', 'Offer to finish', 'Close', 'Finish now'])
    await app.press(control);
  await app.untilMoves(12);
  await expect.poll(app.status).toContain('Ben wins!');
});
