import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect } from 'vitest';
import { test } from './support/fixtures.js';

const ONE_BOX = 'a1-b1 a2-b2 a1-a2 b1-b2';
const TODAY = { year: 2030, month: 1, day: 1 };

test('a new player takes a seat, and has their own lessons and record', async ({
  desktop,
  launch,
}) => {
  desktop.writeProfile(7, 'Ben');
  const app = await launch(desktop.writeSave('one.dab', [1, 1], '', { players: [{}, {}] }));
  await app.pressAll('Menu', 'Players', 'New player');
  await app.fill('input[name=name]', '<b>Ava</b>');
  await (await app.find('[aria-label=🦄]')).click();
  await app.pressAll('Pink', 'Save');
  await expect.poll(() => app.text('h2')).toBe('<b>Ava</b>');
  await app.press('Back');
  await expect.poll(app.status).toContain('<b>Ava</b>’s turn');

  await app.pressAll('New game', 'Ben', 'Start');
  await expect.poll(() => app.texts('.panel .name')).toEqual(['<b>Ava</b>', 'Ben']);
  await app.play(ONE_BOX);
  await app.pressAll('Play the computer');
  await app.untilMoves(0);
  await app.playToTheEnd();
  await app.press('Rematch');
  await app.untilMoves(1);
  await app.playToTheEnd();
  await expect.poll(() => app.count('#board .marks image[href*=unicorn]')).toBe(1);
  const profile = (await app.invoke('query_settings')).profile;
  const exercise = { kind: 'lesson', id: 'rules', step: 0 };
  const { line } = await app.invoke('exercise_hint', { exercise, played: [] });
  await app.invoke('attempt_exercise', { profile, exercise, played: [line] });

  await app.pressAll('Playing as', 'Players');
  await expect
    .poll(() => app.texts('tbody :is(td, th)'))
    .toEqual(['B Ben', '0', '0', '1', 'Snail', '1', '0', '1']);
  await app.pressAll('Back', 'Learn', 'Lessons');
  await expect.poll(() => app.text('li:first-child .unseen')).toMatch(/^1 of/);
  await app.press('Ben');
  await expect.poll(() => app.text('li:first-child .unseen')).toMatch(/^0 of/);
  await app.pressAll('Back', 'Rematch');
  await app.untilMoves(0);
  expect(await app.texts('.panel .name')).toEqual(['<b>Ava</b>', 'Snail']);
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
  await app.pressAll('Back', 'Delete this game');
  await expect.poll(() => app.text('.pager')).toBe('1 game');
  await app.press('Undo');
  await expect.poll(() => app.text('.pager')).toBe('2 games');

  await app.pressAll('Menu', 'Settings', 'Chalkboard', 'Back up');
  await desktop.answerDialog('Save a backup', desktop.path('all'));
  await expect.poll(() => app.text('.toasts')).toBe('Backed up 2 games and 1 player');
  await app.kill();
  rmSync(desktop.appData, { recursive: true, maxRetries: 5 });

  app = await launch();
  await app.pressAll('Menu', 'Settings', 'Restore');
  await desktop.answerDialog('Open a backup', desktop.path('all.dabbackup'));
  await expect.poll(() => app.text('.toasts')).toBe('Restored: 2 games and 1 player added');
  expect(await app.run(() => document.documentElement.dataset.theme)).toBe('chalkboard');
  await app.pressAll('Close', 'Continue', '16 lines to go');
  await app.untilMoves(1);
});

test('namesakes are merged, progress is reset, and a deleted player comes back', async ({
  desktop,
  launch,
}) => {
  desktop.writeProfile(7, 'Ada');
  desktop.writeProfile(8, 'Ada', 'pink');
  const players = [{}, { profile: 8 }];
  const app = await launch(desktop.writeSave('won.dab', [1, 1], ONE_BOX, { players }));
  await expect.poll(app.status).toContain('Ada (2) wins');
  const exercise = {
    kind: 'puzzle',
    id: (await app.invoke('list_exercises', { profile: 8, today: TODAY })).daily,
  };
  for (let played = [], verdict; verdict !== 'solved';) {
    const { line } = await app.invoke('exercise_hint', { exercise, played });
    const { start } = await app.invoke('open_exercise', { exercise });
    const state = await app.invoke('attempt_exercise', {
      profile: 8,
      exercise,
      played: [...played, line],
    });
    played = state.replay.moves.slice(start.moves.length).map((move) => move.line);
    verdict = state.verdict.kind;
  }
  const solved = () => app.run(() => document.querySelectorAll('progress')[2]?.value);

  await app.pressAll('Menu', 'Players', 'Ada (1)');
  await expect.poll(solved).toBe(0);
  await app.pressAll('More for', 'Merge with', 'Ada (2)', 'Merge');
  await expect.poll(() => app.text('h2')).toBe('Ada');
  await expect.poll(solved).toBe(1);
  await app.pressAll('More for', 'Reset all learning', 'Reset');
  await expect.poll(solved).toBe(0);
  await app.pressAll('More for', 'Delete player', 'Delete');
  await expect.poll(() => app.count('.empty')).toBe(1);
  await app.pressAll('Deleted players', 'Bring back');
  await expect.poll(() => app.texts('tbody :is(td, th)')).toEqual(['Guest', '1', '0', '0']);
});

test('a match is one thing in the library, and goes on after a restart', async ({
  desktop,
  launch,
}) => {
  let app = await launch(desktop.writeSave('match.dab', [1, 1], '', { match: { bestOf: 3 } }));
  await app.play(ONE_BOX);
  await app.press('Next game');
  await app.untilMoves(0);
  await app.play(ONE_BOX);
  await app.press('Play the computer');
  await app.untilMoves(0);
  await app.kill();

  app = await launch();
  await app.press('Continue');
  await expect.poll(() => app.count('li .entry')).toBe(1);
  await app.press('Game 3 is next');
  await expect.poll(() => app.text('.terms')).toBe('Game 3 of 3');
  await app.play(ONE_BOX);
  await expect.poll(app.status).toContain('Ben wins the match');
  app.keys('ctrl+l');
  await expect.poll(() => app.count('li .games button')).toBe(3);
  await app.press('Review game 1');
  await app.find('.graph');
});

test('a backup that is opened as a game is offered for restoring', async ({ launch }) => {
  const app = await launch(resolve('tests/saves/v2/all.dabbackup'));
  await expect.poll(app.dialog).toContain('“all.dabbackup” is a backup');
  await app.press('Restore');
  await expect.poll(() => app.text('.toasts')).toBe('Restored: 2 games and 1 player added');
  await expect.poll(app.dialog).toBe('');
});
