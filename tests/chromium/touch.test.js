import { expect } from 'vitest';
import { dot, middle } from '../e2e/support/app.js';
import { layoutFaults } from '../e2e/support/boxes.js';
import { test } from './support/fixtures.js';

const TABLET = { hasTouch: true, viewport: { width: 768, height: 1024 } };

test('a whole game is played by taps on lines, taps on dots and drags', async ({
  desktop,
  open,
}) => {
  const tab = await open(TABLET, desktop.writeSave('game.dab', [2, 1], ''));
  await tab.touch([dot('a1'), [0.5, 0.1], dot('b1')]);
  await tab.untilMoves(1);
  await tab.touch([dot('a2')]);
  await tab.touch([dot('b2')]);
  await tab.untilMoves(2);
  for (const [index, line] of ['b1-c1', 'b2-c2', 'a1-a2', 'c1-c2', 'b1-b2'].entries()) {
    await tab.touch([middle(line)]);
    await tab.untilMoves(3 + index);
  }
  await expect.poll(tab.status).toBe('Ada wins! with 2 of 2 boxes');
  await tab.find('.confetti');
  expect(await tab.run(layoutFaults, { '.finish h2': 1, '.score': 2 })).toEqual([]);

  await tab.page.getByRole('button', { name: 'Rematch' }).tap();
  await tab.untilMoves(0);
  expect(await tab.status()).toContain('Ben’s turn');
});

test('on a big board a tap zooms in, and two fingers pinch and pan without drawing', async ({
  desktop,
  open,
}) => {
  const tab = await open(TABLET, desktop.writeSave('big.dab', [50, 50], ''));
  const width = async () => (await tab.viewBox())[2];
  const along = (row, ...columns) => columns.map((column) => [column, row]);
  const whole = await width();

  await tab.touch([[25.5, 25]]);
  await expect.poll(width).toBeCloseTo(whole / 4, 0);
  await tab.touch(along(25, 25, 25.5, 26));
  await tab.untilMoves(1);

  const [left] = await tab.viewBox();
  await tab.touch(along(26, 26, 25, 24), along(26, 29, 28, 27));
  await expect.poll(async () => (await tab.viewBox())[0]).toBeCloseTo(left + 2, 0);
  await tab.touch(along(26, 24, 25, 26), along(26, 32, 31, 30));
  await expect.poll(width).toBeCloseTo(whole / 2, 0);

  expect((await tab.invoke('query_game')).moves).toHaveLength(1);
  expect(await tab.run(() => visualViewport.scale)).toBe(1);
});
