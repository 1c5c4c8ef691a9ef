import { expect } from 'vitest';
import { middle } from './support/app.js';
import { test } from './support/fixtures.js';

const said = (app) => () => app.text('.narrator');

test('a painted board is kept, played, resumed, reviewed and printed', async ({ launch }) => {
  let app = await launch();
  await app.pressAll(
    'New game',
    'Shapes',
    'Paint your own',
    'Rub it all out',
    'c2',
    'd2',
    'e2',
    'd3',
  );
  await app.press('Keep it');
  await expect.poll(app.dialog).toContain('Your own, 4 boxes');
  await app.press('Start');
  await expect.poll(() => app.text('.detail')).toBe('Draw a line between two dots');
  await app.play('b3-c3');
  expect(await app.invoke('game_text')).toBe('3x2 shape=111/010 b3-c3');
  await app.kill();

  app = await launch();
  await app.click(middle('a3-b3'));
  await app.play('a1-b1 b1-c1 c1-d1 a2-b2 c2-d2 b2-b3 a1-a2 b1-b2 c2-c3 b2-c2 d1-d2 c1-c2');
  expect([await app.moves(), await app.dialog()]).toEqual([13, '']);
  await expect.poll(app.status).toContain('of 4 boxes');
  await app.press('Review');
  await app.find('.graph');
  expect(await app.count('#board .floor')).toBe(1);

  app.keys('ctrl+p');
  await app.press('Blank grids');
  await app.select('Board', 'Your own, 4 boxes');
  await expect
    .poll(() =>
      app.run(async () => decodeURIComponent(document.querySelector('.preview img')?.src)),
    )
    .toContain('A shape of 4 boxes');
});

test('the keys reach every dot of a shape, and draw no line across a gap', async ({ launch }) => {
  const app = await launch();
  await app.invoke('paste_game', { text: 'shape=001/101' });
  await expect.poll(() => app.count('#board .floor')).toBe(1);
  app.keys('Right');
  await expect.poll(said(app)).toBe('a2. Free to b2 and a3.');
  app.keys('Right shift+Right');
  await expect.poll(said(app)).toBe('c2. Free to d2, c1, and c3.');
  app.keys('b');
  await expect.poll(said(app)).toMatch(/^A shape of 3 boxes\..* 11 free lines/);
  expect(await app.moves()).toBe(0);
  app.keys('t');
  await app.fill('.typed input', 'b2-c2');
  app.keys('Return');
  await expect.poll(() => app.text('.typed')).toContain('is not a line on this board');
});
