import { expect } from 'vitest';
import { layoutFaults } from '../e2e/support/boxes.js';
import { GREEDY } from '../e2e/support/games.js';
import { test } from './support/fixtures.js';

const greedy = (desktop) => desktop.writeSave('game.dab', [4, 2], GREEDY, { starter: 1 });

test('a review shows what its progress channel brings, before it is complete', async ({
  desktop,
  open,
}) => {
  const tab = await open({}, greedy(desktop));
  // The command's own answer never arrives, so all that is shown came through the channel.
  tab.edit = (messages) => JSON.stringify(JSON.parse(messages).filter(([, to]) => !to?.keyMoments));
  await tab.press('Review');
  await expect.poll(() => tab.run(() => document.querySelector('progress')?.value)).toBe(22);
  expect(await tab.count('.graph .moment')).toBeGreaterThan(0);
});

test('a review lists its key moments in any window, and each brings its explanation', async ({
  desktop,
  open,
}) => {
  desktop.writeSettings({ textSize: 'large' });
  const tab = await open({}, greedy(desktop));
  await tab.press('Review');
  await tab.find('.panel ol button');
  for (const size of [
    [420, 800],
    [360, 480],
    [720, 520],
    [1040, 700],
  ]) {
    await tab.resize(...size);
    for (const moment of ['Lost the chain count', 'Took all, and lost control']) {
      await tab.press(moment);
      await expect.poll(() => tab.text('.note h2')).toBe(moment);
      const whole = { '.note h2': 1, '.panel ol [aria-current=true]': 1 };
      expect(await tab.run(layoutFaults, whole)).toEqual([]);
    }
  }
});
