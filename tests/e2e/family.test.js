import { rmSync } from 'node:fs';
import { expect } from 'vitest';
import { test } from './support/fixtures.js';

const ONE_BOX = 'a1-b1 a2-b2 a1-a2 b1-b2';

async function pressAll(app, ...controls) {
  for (const control of controls) await app.press(control);
}

test('a new player takes a seat, and has their own lessons and record', async ({
  desktop,
  launch,
}) => {
  desktop.writeProfile(7, 'Ben');
  const app = await launch(desktop.writeSave('one.dab', [1, 1], '', { players: [{}, {}] }));
  await pressAll(app, 'Menu', 'Players', 'New player');
  await app.fill('input[name=name]', '<b>Ava</b>');
  await pressAll(app, 'Pink', '🦄', 'Save');
  await expect.poll(() => app.text('h2')).toBe('<b>Ava</b>');
  await app.press('Back');
  await expect.poll(app.status).toContain('<b>Ava</b>’s turn');

  await pressAll(app, 'New game', 'Ben', 'Start');
  await expect.poll(() => app.texts('.panel .name')).toEqual(['<b>Ava</b>', 'Ben']);
  await app.play(ONE_BOX);
  await pressAll(app, 'Play the computer');
  await app.untilMoves(0);
  await app.playToTheEnd();
  await app.press('Rematch');
  await app.untilMoves(1);
  await app.playToTheEnd();
  await expect.poll(() => app.text('#board .marks')).toBe('🦄');
  const profile = (await app.invoke('query_settings')).profile;
  const exercise = { kind: 'lesson', id: 'rules', step: 0 };
  const { line } = await app.invoke('exercise_hint', { exercise, played: [] });
  await app.invoke('attempt_exercise', { profile, exercise, played: [line] });

  await pressAll(app, 'Playing as', 'Players');
  await expect
    .poll(() => app.texts('tbody :is(td, th)'))
    .toEqual(['B Ben', '0', '0', '1', 'Snail', '1', '0', '1']);
  await pressAll(app, 'Back', 'Learn');
  await expect.poll(() => app.text('li:first-child .unseen')).toMatch(/^1 of/);
  await app.press('Ben');
  await expect.poll(() => app.text('li:first-child .unseen')).toMatch(/^0 of/);
  await pressAll(app, 'Back', 'Rematch');
  await expect.poll(() => app.texts('.panel .name')).toEqual(['Ben', 'Snail']);
});

test('the library reviews a game, undoes a delete, and comes back from a backup', async ({
  desktop,
  launch,
}) => {
  desktop.writeProfile(7, 'Zoë');
  let app = await launch(
    desktop.writeSave('over.dab', [1, 1], ONE_BOX),
    desktop.writeSave('begun.dab', [3, 2], 'a1-b1'),
  );
  await app.untilMoves(1);
  app.keys('ctrl+l');
  await expect.poll(() => app.text('.pager')).toBe('2 games');
  await app.press('Review');
  await app.find('.graph');
  await pressAll(app, 'Back', 'Delete this game');
  await expect.poll(() => app.text('.pager')).toBe('1 game');
  await app.press('Undo');
  await expect.poll(() => app.text('.pager')).toBe('2 games');

  await pressAll(app, 'Menu', 'Settings', 'Chalkboard', 'Back up');
  await desktop.answerDialog('Save a backup', desktop.path('all'));
  await expect.poll(() => app.text('.toasts')).toBe('Backed up 2 games and 1 player');
  await app.kill();
  rmSync(desktop.appData, { recursive: true, maxRetries: 5 });

  app = await launch();
  await pressAll(app, 'Menu', 'Settings', 'Restore');
  await desktop.answerDialog('Open a backup', desktop.path('all.dabbackup'));
  await expect.poll(() => app.text('.toasts')).toBe('Restored: 2 games and 1 player added');
  expect(await app.run(() => document.documentElement.dataset.theme)).toBe('chalkboard');
  await pressAll(app, 'Continue', '16 lines to go');
  await app.untilMoves(1);
});
