import { join } from 'node:path';
import { expect } from 'vitest';
import { breaches, ReleasedProgram, RESULTS, TYPES } from './support/contract.js';
import { test } from './support/fixtures.js';
import * as calls from './support/released-calls.js';
import {
  askAboutEverything,
  copyReleasedFolder,
  filesIn,
  FROZEN,
  releasedAnswers,
} from './support/released.js';

test('all that the released app kept is there, once, and its files are left alone', async ({
  desktop,
  launch,
}) => {
  copyReleasedFolder(desktop);
  const [files, answers] = [filesIn(desktop.appData), releasedAnswers(desktop)];
  let app = await launch();
  expect(await askAboutEverything(app)).toMatchObject(answers);
  expect(await app.texts('.panel .name')).toEqual(['Ada', 'Ben']);
  await app.kill();

  app = await launch();
  expect(await askAboutEverything(app)).toMatchObject(answers);
  const moves = await app.moves();
  for (const redone of [1, 2]) {
    app.keys('ctrl+y');
    await app.untilMoves(moves + redone);
  }

  // On one box, whoever goes second wins. This is Ada's third win in a row.
  const [ada] = answers.board.setup.players;
  const players = [ada, { name: '', colour: 'orange', computer: 'beginner' }];
  await app.invoke('reset_game', {
    setup: { boxes: { columns: 1, rows: 1 }, players, starter: 1 },
  });
  await app.untilMoves(1);
  expect((await app.playToTheEnd()).suggestedLevel).toBe('casual');
  expect(filesIn(desktop.appData)).toMatchObject(files);
});

test('a backup that the released app made is restored whole', async ({ desktop, launch }) => {
  const app = await launch();
  for (const control of ['Menu', 'Settings', 'Restore']) await app.press(control);
  await desktop.answerDialog('Open a backup', join(FROZEN, 'family.dabbackup'));
  await expect.poll(() => app.text('.toasts')).toContain('Restored');
  const { games, deleted, profiles, solvedByGuests, settings } = releasedAnswers(desktop);
  expect(await askAboutEverything(app)).toMatchObject({
    games,
    deleted,
    profiles,
    solvedByGuests,
    settings,
  });
});

test('every released command and event works as it did', async ({ desktop, launch }) => {
  copyReleasedFolder(desktop);
  const program = new ReleasedProgram(await launch());
  const [handler, heard] = await program.callback();
  await program.app.invoke('plugin:event|listen', {
    event: 'state-changed',
    target: { kind: 'Any' },
    handler,
  });

  await calls.playing(program);
  await calls.coaching(program);
  await calls.family(program);
  await calls.library(program);
  await calls.settingsAndMenus(program);
  await calls.dialogs(program);
  expect([...program.called].sort()).toEqual(Object.keys(RESULTS).sort());

  const events = (await heard()).map(({ payload }) => payload);
  expect(events.flatMap((event) => breaches(event, TYPES.StateChanged, 'event'))).toEqual([]);
  expect(new Set(events.map(({ change }) => change.kind))).toEqual(
    new Set(['played', 'tookBack', 'replaced', 'status']),
  );
  expect(events.map(({ revision }, index) => revision - index)).toEqual(
    events.map(() => events[0].revision),
  );
});
