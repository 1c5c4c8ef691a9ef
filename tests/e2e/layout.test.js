// The whole grid of sizes, text sizes and languages is measured in tests/chromium.

import { expect } from 'vitest';
import { middle } from './support/app.js';
import { test } from './support/fixtures.js';
import { faultsOver, SCENES } from './support/scenes.js';

const SETTINGS = [
  { language: 'de', textSize: 'double' },
  { language: 'ar', textSize: 'large' },
  { language: 'fr', textSize: 'normal' },
];

const SIZES = [
  [360, 480],
  [720, 520],
  [768, 960],
  [1040, 700],
];

test.for(Object.keys(SCENES))('everything is in view in %s', async (name, { desktop, launch }) => {
  expect(await faultsOver(await launch(), desktop, SCENES[name], SETTINGS, SIZES)).toEqual([]);
});

test('a big board moves to the box that must be taken, and to a hint', async ({
  desktop,
  launch,
}) => {
  const players = [{ name: 'Ada' }, { name: 'Ben', help: true }];
  const save = { version: 2, players, rules: { mustTake: true } };
  const app = await launch(desktop.writeSave('big.dab', [60, 60], 'a1-b1 a2-b2 a1-a2', save));
  const showsTheBox = async () => {
    const [x, y, width] = await app.viewBox();
    return x <= 0 && y <= 0 && width < 30;
  };
  const lookAway = async () => {
    app.keys('0 plus plus plus');
    await expect.poll(async () => (await app.viewBox())[0]).toBeGreaterThan(10);
  };

  await lookAway();
  await app.press('Hint');
  await expect.poll(showsTheBox).toBe(true);
  await app.press('Close');

  await lookAway();
  await app.click([30.5, 30]);
  await expect.poll(showsTheBox).toBe(true);
  expect(await app.count('.highlight .box')).toBe(1);
  await app.click(middle('b1-b2'));
  await expect.poll(app.scores).toEqual([0, 1]);
  expect(await app.count('.highlight .box')).toBe(0);
});

test('a family’s menu and New game need no scrolling in the default window', async ({
  desktop,
  launch,
}) => {
  ['Ada', 'Ben', 'Cleo', 'Gran'].forEach((name, index) => desktop.writeProfile(index + 1, name));
  const app = await launch();
  const hidden = async (selector) =>
    app.run((box) => box.scrollHeight - box.clientHeight, await app.find(selector));

  await app.press('Menu');
  expect(await hidden('[role=menu]')).toBe(0);
  app.keys('Escape');
  await app.press('New game');
  await app.find('#new-game .chip');
  expect(await hidden('[role=dialog] .body')).toBe(0);
});
