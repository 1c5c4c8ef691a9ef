import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { middle } from './support/app.js';
import { test } from './support/fixtures.js';
import { scrambledGame } from './support/games.js';

const note = (app) => () => app.text('.note');
const moveList = (app) => () => app.text('.moves .list');
const values = (app) => async () => (await app.texts('#board .values .tag')).join(' ');
const comment = (app) => () => app.run(() => document.querySelector('.moves textarea').value);

async function study(app, text) {
  await app.invoke('open_study', {
    source: { kind: 'text', text, boxes: { columns: 3, rows: 3 } },
  });
  await app.pressAll('Learn', 'Analysis board');
  await app.find('.moves');
}

test('every line of a position gets its value, and each region its nimber', async ({ launch }) => {
  const app = await launch();
  // The second position of tests/data/every-move.jsonl.
  await study(app, '3x2 d1-d2 a2-b2 a3-b3');
  await expect.poll(values(app)).toBe('+2 +2 +2 0 0 +2 +2 +2 +2 +2 0 0 +2 +2');
  expect(await note(app)()).toMatch(/Orange wins by 2.*Nimber.*gets control/);
  expect(await app.count('#board .nimber')).toBe(1);
  await (await app.find('.engine .best')).click();
  await app.untilMoves(4);
  await app.click(middle('a2-b2'));
  await app.untilMoves(2);
});

test('variations and comments outlast a kill, and travel in a file', async ({
  desktop,
  launch,
}) => {
  let app = await launch();
  await study(app, '3x2 a1-b1 b1-c1 c1-d1');
  app.keys('Left Left');
  await app.untilMoves(1);
  await app.play('a3-b3 b3-c3');
  await app.fill('.moves textarea', '<i>Better</i> for Blue');
  const listed = '1 a1-b1 2 b1-c1 ( 2 a3-b3 3 b3-c3 ) 3 c1-d1'.replaceAll(' ', '');
  const list = async () => (await moveList(app)()).replaceAll(' ', '');
  await expect.poll(list).toBe(listed);
  await expect.poll(async () => (await app.invoke('list_studies'))[0].comment).toContain('Blue');
  await app.kill();

  app = await launch();
  await app.pressAll('Learn', 'Analysis board');
  await expect.poll(list).toBe(listed);
  await expect.poll(comment(app)).toBe('<i>Better</i> for Blue');
  await app.press('Delete this move');
  await app.untilMoves(2);
  expect(await comment(app)()).toBe('');
  app.keys('ctrl+z');
  await expect.poll(comment(app)).toBe('<i>Better</i> for Blue');
  await app.press('Make this the main line');

  const [file, picture] = [desktop.path('study.dab'), desktop.path('position.png')];
  app.keys('ctrl+s');
  await desktop.answerDialog('Save', file);
  await expect.poll(() => app.text('.toasts')).toContain('study.dab');
  expect(JSON.parse(readFileSync(file, 'utf8')).moves).toEqual(['a1-b1', 'a3-b3', 'b3-c3']);
  await app.press('Save as a picture');
  await desktop.answerDialog('Save as a picture', picture);
  await expect.poll(() => app.text('.toasts')).toContain('position.png');
  expect(readFileSync(picture).subarray(1, 4).toString()).toBe('PNG');

  await app.pressAll('Studies', 'Delete this study', 'Delete');
  await expect.poll(() => app.invoke('list_studies')).toEqual([]);
  await app.kill();
  app = await launch(file);
  await expect.poll(comment(app)).toBe('<i>Better</i> for Blue');
  expect((await app.invoke('query_game')).moves).toEqual([]);
});

test('a set-up keeps its owners, turn and rules, and Undo leads back to the study before', async ({
  launch,
}) => {
  const app = await launch();
  await study(app, '3x1 a1-b1 a2-b2 a1-a2 b1-b2 b1-c1 b2-c2');
  await expect.poll(app.scores).toEqual([0, 1]);
  await app.press('Set up');
  await app.find('.owner');
  for (const point of [[0.5, 0.5], middle('b1-c1'), middle('c1-c2')]) await app.click(point);
  await app.pressAll('Blue to move', 'Must take a box', 'Done');
  await expect.poll(note(app)).toMatch(/Blue to move.*Must take a box/);
  expect(await app.scores()).toEqual([1, 0]);

  await app.click(middle('d1-d2'));
  await app.find('.highlight.take');
  expect(await app.dialog()).toBe('');
  await app.play('b1-c1');
  await expect.poll(app.scores).toEqual([2, 0]);
  await app.press('Undo');
  await expect.poll(app.scores).toEqual([1, 0]);
  await app.press('Undo');
  await expect.poll(app.scores).toEqual([0, 1]);
});

test('while an arrow key is held, no line that is drawn shows a value', async ({
  desktop,
  launch,
}) => {
  const app = await launch();
  await study(app, `3x3 ${scrambledGame(3, 3)}`);
  await app.run(() => {
    const board = document.querySelector('#board');
    window.seen = new Set();
    const look = () => {
      const tags = board.querySelectorAll('.values .tag').length;
      if (tags > 0) window.seen.add(tags + Number(board.dataset.moves));
    };
    new MutationObserver(look).observe(board, { subtree: true, childList: true, attributes: true });
  });
  app.keys('Left Left Left Left');
  await expect.poll(() => app.count('#board .values .tag')).toBe(4);
  for (const delay of [30, 130, 160])
    desktop.xdotool('key', '--delay', delay, '--repeat', 3, 'Left');
  await expect.poll(() => app.count('#board .values .tag')).toBe(13);
  // Each of the 24 lines is either drawn or has a value.
  expect(await app.run(() => [...window.seen])).toEqual([24]);
});
