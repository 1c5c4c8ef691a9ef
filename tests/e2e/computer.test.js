import { expect } from 'vitest';
import { test } from './support/fixtures.js';

const against = (computer) => ({ players: [{ name: 'Ada' }, { name: '', computer }] });

test('play the computer in one click, take a move back, and restart as it thinks', async ({
  launch,
}) => {
  const app = await launch();
  await app.press('Play the computer');
  await expect.poll(() => app.texts('.panel .name')).toEqual(['You', 'Snail']);
  await app.play('a1-b1');
  await app.untilMoves(2);
  expect(await app.status()).toContain('Your turn');

  await app.press('Take back');
  await app.press('Allow');
  await app.untilMoves(0);

  await app.press('Change opponent');
  await app.press('Raven');
  await expect.poll(() => app.texts('.panel .name')).toEqual(['You', 'Raven']);
  // Sent together, so that they surely arrive during the computer's turn.
  const { game } = await app.invoke('query_game');
  const refusal = await app.run(async (game) => {
    const { invoke } = window.__TAURI_INTERNALS__;
    const move = (moveCount, column) =>
      invoke('make_move', {
        turn: { game, moveCount },
        line: { column, row: 0, direction: 'across' },
      });
    await move(0, 0);
    const refused = await move(1, 1).catch((error) => error);
    await invoke('reset_game', { setup: null });
    return refused;
  }, game);
  expect(refusal).toEqual({ kind: 'computersTurn' });

  await expect
    .poll(async () => (await app.invoke('query_game')).status)
    .toMatchObject({ moveCount: 1, turn: 0 });
  expect((await app.invoke('query_game')).moves.map(({ player }) => player)).toEqual([1]);
});

test.for(['beginner', 'casual', 'careful', 'strong', 'expert'])(
  'a whole game against %s',
  async (level, { desktop, launch }) => {
    const app = await launch(desktop.writeSave('game.dab', [3, 2], '', against(level)));
    const { scores } = await app.playToTheEnd();
    expect(scores[0] + scores[1]).toBe(6);
    // The second player wins 3x2 boxes by 2.
    if (level === 'expert') expect(scores[1]).toBeGreaterThanOrEqual(4);
    await app.find('.finish');
  },
);

test('a save made on the computer’s turn resumes, and its long chain can be skipped', async ({
  desktop,
  launch,
}) => {
  const rails = Array.from(
    { length: 99 },
    (_, row) => `a${row + 1}-a${row + 2} b${row + 1}-b${row + 2}`,
  ).join(' ');
  const app = await launch(
    desktop.writeSave('chain.dab', [1, 99], `${rails} a1-b1`, against('casual')),
  );
  await app.press('Skip');
  await expect.poll(app.status).toBe('Rabbit wins! with 99 of 99 boxes');
});

test('New game seats computers among people, and three wins offer the next level', async ({
  launch,
}) => {
  const app = await launch();
  await app.press('New game');
  await app.press('Custom');
  await app.fill('[name=columns]', '2');
  await app.fill('[name=rows]', '2');
  await (await app.find('li:nth-child(1) option[value=rabbit]')).click();
  await app.press('Start');
  await expect.poll(() => app.texts('.panel .name')).toEqual(['Rabbit', 'You']);

  // Whoever starts on one box loses it.
  const { setup } = await app.invoke('query_game');
  for (let game = 0; game < 3; game++) {
    if (game > 0) await app.invoke('reset_game', { setup });
    expect((await app.playToTheEnd()).winners).toEqual([1]);
  }
  await app.press('You keep winning! Try Turtle');
  await expect.poll(() => app.texts('.panel .name')).toEqual(['You', 'Turtle']);
});
