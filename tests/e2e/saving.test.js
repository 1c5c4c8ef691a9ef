import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect } from 'vitest';
import { APP } from './support/app.js';
import { test } from './support/fixtures.js';

const WHOLE_GAME =
  'a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 c3-d3 a4-b4 b4-c4 c4-d4 ' +
  'a1-a2 b1-b2 c1-c2 d1-d2 a2-a3 b2-b3 c2-c3 d2-d3 a3-a4 b3-b4 c3-c4 d3-d4';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

test('play a game, save it, be killed in the next, resume that, and open the first', async ({
  desktop,
  launch,
}) => {
  let app = await launch();
  await app.press('New game');
  await app.press('4 × 4 dots');
  await app.press('Start');
  await expect.poll(app.dialog).toBe('');
  await app.play(WHOLE_GAME);
  await expect.poll(app.status).toBe('Orange wins! with 6 of 9 boxes');

  app.keys('ctrl+s');
  await desktop.answerDialog('Save the game', desktop.path('Zoe game'));
  await expect.poll(() => app.text('.toasts')).toBe('Saved “Zoe game.dab”');
  expect(read(desktop.path('Zoe game.dab')).moves.join(' ')).toBe(WHOLE_GAME);

  await app.press('Rematch');
  await app.untilMoves(0);
  await app.play('b2-c2 b2-b3 c2-c3 b3-c3');
  await app.kill();

  app = await launch();
  expect([await app.moves(), await app.scores()]).toEqual([4, [1, 0]]);
  app.keys('ctrl+o');
  await desktop.answerDialog('Open a game', desktop.path('Zoe game.dab'));
  await app.untilMoves(24);
  expect(await app.scores()).toEqual([3, 6]);

  await app.press('Continue');
  await app.press('20 lines to go');
  await app.untilMoves(4);
  await app.press('Menu');
  await app.press('Recent files');
  await app.press('Zoe game.dab');
  await app.untilMoves(24);
});

test('a second launch hands its file to the running window', async ({ desktop, launch }) => {
  const app = await launch();
  await app.play('a1-b1');
  desktop.writeSave('Zoë game.dab', [3, 2], 'a1-b1 b1-b2');
  desktop.exec(APP, ['Zoë game.dab'], { cwd: desktop.home });
  await app.untilMoves(2);
  await desktop.findWindow('game.dab .* Dots and Boxes');
  expect((await app.invoke('query_game')).status.unfinished).toBe(1);
});

test('a refused file names its cause, and the game goes on', async ({ desktop, launch }) => {
  const app = await launch(desktop.writeSave('twice.dab', [3, 2], 'a1-b1 b1-b2 b1-a1'));
  await expect.poll(app.dialog).toContain('Move 3 (“b1-a1”) repeats a line that is already drawn.');
  await app.press('OK');
  await expect.poll(app.dialog).toBe('');
  await app.play('a1-b1');

  writeFileSync(desktop.path('letter.dab'), 'Dear Ben');
  writeFileSync(desktop.path('huge.dab'), Buffer.alloc(9 << 20));
  desktop.writeSave('newer.dab', [3, 2], '', { version: 99 });
  for (const [file, cause] of [
    ['letter.dab', 'It is not a Dots and Boxes game.'],
    ['huge.dab', 'the limit is 8 MB'],
    ['newer.dab', 'saved by a newer Dots and Boxes'],
    ['gone.dab', 'no longer there'],
  ]) {
    desktop.exec(APP, [desktop.path(file)]);
    await expect.poll(app.dialog).toContain(cause);
    await app.press('OK');
  }
  expect(await app.moves()).toBe(1);
});

test('Save writes back to its file, and leaves a read-only one alone', async ({
  desktop,
  launch,
}) => {
  const path = desktop.writeSave('game.dab', [3, 2], 'a1-b1');
  const app = await launch(path);
  await app.play('b1-c1');
  app.keys('ctrl+s');
  await expect.poll(() => app.text('.toasts')).toContain('Saved');
  chmodSync(path, 0o444);
  await app.play('c1-d1');
  app.keys('ctrl+s');
  await expect.poll(app.dialog).toContain('The file or its folder is read-only.');
  expect(read(path).moves).toEqual(['a1-b1', 'b1-c1']);
});

/** Puts a file in its place, so that the app can't make it again. */
async function takeAwayFolder(app, folder) {
  await expect
    .poll(() => (rmSync(folder, { recursive: true, force: true }), writeFileSync(folder, ''), true))
    .toBe(true);
  await expect.poll(() => app.text('[role=alert]')).toContain('Not saved.');
}

test('a failing autosave is shown, and catches up when it can', async ({ desktop, launch }) => {
  let app = await launch();
  const folder = desktop.appData;
  await takeAwayFolder(app, folder);
  await app.play('a1-b1 b1-c1');
  app.keys('ctrl+l');
  await app.find('.pager');
  expect(await app.text('[role=alert]')).toContain('Not saved.');
  app.keys('alt+F4');
  await expect.poll(app.dialog).toContain('Some things are not saved');
  await app.press('OK');
  rmSync(folder);
  await expect.poll(() => app.count('[role=alert]')).toBe(0);
  await app.kill();
  app = await launch();
  expect(await app.moves()).toBe(2);
});

test('a held Ctrl+Q stops at the warning about unsaved moves', async ({ desktop, launch }) => {
  const app = await launch();
  await takeAwayFolder(app, desktop.appData);
  await app.play('a1-b1');
  await app.run(() => {
    window.repeats = 0;
    addEventListener('keydown', ({ key, repeat }) => (window.repeats += repeat && key === 'q'));
  });
  desktop.xdotool('keydown', 'ctrl+q');
  try {
    await expect.poll(() => app.run(() => window.repeats)).toBeGreaterThan(20);
  } finally {
    desktop.xdotool('keyup', 'ctrl+q');
  }
  expect(await app.dialog()).toContain('Some things are not saved');
});

test('the chosen appearance and the game outlast F5 and a restart', async ({ launch }) => {
  let app = await launch();
  await app.play('a1-b1');
  await app.press('Menu');
  await app.press('Settings');
  await app.press('Dark');
  app.keys('F5');
  await expect.poll(() => app.invoke('query_settings')).toMatchObject({ appearance: 'dark' });
  await app.kill();
  app = await launch();
  expect(await app.run(() => document.documentElement.dataset.theme)).toBe('dark');
  expect(await app.moves()).toBe(1);
});

test('a damaged database is replaced by the backup made on closing, and says so', async ({
  desktop,
  launch,
}) => {
  let app = await launch();
  await app.play('a1-b1 b1-c1');
  const pid = desktop.xdotool('getwindowpid', app.window);
  app.keys('alt+F4');
  await expect.poll(() => existsSync(`/proc/${pid}/exe`)).toBe(false);
  await app.driver.stop();
  writeFileSync(`${desktop.appData}/library.sqlite`, 'ruined'.repeat(1000));

  app = await launch();
  await expect.poll(app.dialog).toContain('rebuilt from the automatic backup of');
  await app.pressAll('OK', 'Continue', '38 lines to go');
  await app.untilMoves(2);
});
