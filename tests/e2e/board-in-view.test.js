import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { test } from './support/fixtures.js';
import { GREEDY } from './support/games.js';

const title = (app) => () => app.text('h1');
const liveMoves = async (app) => (await app.invoke('query_game')).moves.length;
const preview = (app) => () =>
  app.run(() => decodeURIComponent(document.querySelector('.preview img')?.src ?? ''));

async function copy(app) {
  await expect.poll(() => app.text('.toasts')).toBe('');
  app.keys('ctrl+c');
  await expect.poll(() => app.text('.toasts')).toBe('The game is copied');
}

async function save(app, name) {
  app.keys('ctrl+s');
  await app.desktop.answerDialog('Save', app.desktop.path(name));
  await expect.poll(() => app.text('.toasts')).toContain(name);
  return JSON.parse(readFileSync(app.desktop.path(name), 'utf8'));
}

/** The labels of the disabled items in the window's menu. */
async function disabledItems(app) {
  await app.press('Menu');
  await app.find('[role=menu]');
  const labels = await app.texts('[role=menu] [data-disabled]');
  app.keys('Escape');
  await expect.poll(() => app.count('[role=menu]')).toBe(0);
  return labels.map((label) => label.replace(/ ?Ctrl.*/, ''));
}

test('Paste, Copy, Save and Print on the analysis board leave the game alone', async ({
  desktop,
  launch,
}) => {
  const app = await launch(desktop.writeSave('game.dab', [2, 1], 'a1-b1 b1-b2'));
  await copy(app);
  await app.play('a1-a2');
  await app.press('Learn');
  await app.press('Analysis board');
  await app.untilMoves(0);
  app.keys('ctrl+v');
  await app.untilMoves(2);
  expect([await title(app)(), await app.dialog()]).toEqual(['Analysis board', '']);

  await app.play('c1-c2');
  expect((await save(app, 'study.dab')).moves).toEqual(['a1-b1', 'b1-b2', 'c1-c2']);
  expect((await app.invoke('list_recent'))[0].name).toBe('study.dab');
  app.keys('ctrl+p');
  await expect.poll(() => app.text('.kinds .chosen')).toBe('This position');
  await expect.poll(preview(app)).toContain('>Orange<');
  expect(await preview(app)()).not.toContain('Ada');
  await app.press('Close');

  await app.play('b2-c2');
  await copy(app);
  expect(await liveMoves(app)).toBe(3);
  await app.press('Back');
  await app.press('Back');
  await app.untilMoves(3);
  app.keys('ctrl+v');
  await app.untilMoves(4);
  expect(await app.invoke('game_text')).toBe('2x1 a1-b1 b1-b2 c1-c2 b2-c2');
});

test('a review prints its position, and saves and copies its own whole game', async ({
  desktop,
  launch,
}) => {
  const app = await launch(desktop.writeSave('game.dab', [4, 2], GREEDY, { starter: 1 }));
  const { game } = await app.invoke('query_game');
  await app.invoke('paste_game', { text: '2x1 a1-b1' });
  await app.untilMoves(1);
  app.keys('ctrl+l');
  await app.press('Review');
  await app.press('Took all, and lost control');

  app.keys('ctrl+p');
  await expect.poll(preview(app)).toMatch(/>3<.*>To move<.*>Ada<.*>0<.*>Ben</s);
  await app.press('Close');
  expect(await save(app, 'reviewed.dab')).toMatchObject({
    players: [{ name: 'Ada' }, { name: 'Ben' }],
    moves: GREEDY.split(' '),
  });

  await app.invoke('discard_game', { game });
  await app.invoke('erase_deleted');
  expect((await app.invoke('read_game', { game })).error).toBeDefined();
  expect((await save(app, 'erased.dab')).moves).toEqual(GREEDY.split(' '));

  await copy(app);
  app.keys('ctrl+v');
  await expect.poll(title(app)).toBe('Analysis board');
  await app.untilMoves(22);
  await app.press('Back');
  await app.untilMoves(16);
  expect(await liveMoves(app)).toBe(1);
});

test('a puzzle is copied to the analysis board, and a page with no board has nothing to copy', async ({
  launch,
}) => {
  const app = await launch();
  await app.pressAll('Learn', 'Lessons');
  expect(await disabledItems(app)).toEqual(
    expect.arrayContaining(['Save', 'Copy the game as text', 'Paste a game…', 'Show chains']),
  );
  app.keys('ctrl+v ctrl+p');
  await expect.poll(() => app.texts('.kinds label')).toEqual(['Blank grids', 'Puzzles']);
  await app.press('Close');

  await app.press('Puzzles');
  await app.press('Today’s puzzle');
  await expect.poll(app.status).toContain('Find the way to win');
  const moves = await app.moves();
  await copy(app);
  app.keys('ctrl+v');
  await expect.poll(title(app)).toBe('Analysis board');
  expect([await app.moves(), await liveMoves(app)]).toEqual([moves, 0]);
});

test('Ctrl+V asks only for an empty clipboard or a refusal, and the middle button never pastes', async ({
  launch,
}) => {
  const app = await launch();
  app.keys('ctrl+v');
  await app.fill('textarea', '3x2 a1-b1 oops');
  app.keys('ctrl+a ctrl+c Escape');
  await expect.poll(app.dialog).toBe('');
  await app.drag([1, 1], [2, 2], 2);
  await app.play('a1-a2');

  app.keys('ctrl+v');
  await expect.poll(app.dialog).toContain('Move 2 (“oops”) is not a line');
  await app.fill('textarea', '3x2 a1-b1 b1-b2');
  await app.press('Open it');
  await app.untilMoves(2);
  expect(await app.dialog()).toBe('');
});

test('the coach’s items are disabled where the rules block them', async ({ desktop, launch }) => {
  const players = [{ name: 'Ada', help: true }, { name: 'Ben' }];
  const thirdSides = ['Show safe lines', 'Warn before a third side'];
  const app = await launch(desktop.writeSave('game.dab', [3, 2], 'a1-b1', { players }));
  expect(await disabledItems(app)).toEqual([]);

  const { setup } = await app.invoke('query_game');
  await app.invoke('reset_game', { setup: { ...setup, variant: { mustTake: true } } });
  await app.untilMoves(0);
  expect(await disabledItems(app)).toEqual(thirdSides);

  app.keys('ctrl+comma');
  await app.press('Classroom rules');
  await app.press('Close');
  expect(await disabledItems(app)).toEqual([...thirdSides, 'Show chains']);
});
