import { expect } from 'vitest';
import { centreOf } from './support/app.js';
import { test } from './support/fixtures.js';
import { until } from './support/processes.js';

const nextStop = (app) => () => app.run(() => document.querySelector('.stop.next')?.ariaLabel);
const click = async (app, selector) => (await app.find(selector)).click();

/** The line that the hand points at, or else what the board shows of whose turn it is. */
function lookAtBoard() {
  const beckons = document.querySelector('.actions .beckon') !== null;
  const pointed = /M(\d+) (\d+)(.)/.exec(document.querySelector('.pointing')?.dataset.line ?? '');
  const line = pointed && {
    column: Number(pointed[1]),
    row: Number(pointed[2]),
    direction: pointed[3] === 'h' ? 'across' : 'down',
  };
  const hasPencil = document.querySelector('.banner[data-colour=blue] .turn-picture') !== null;
  return (beckons || line || hasPencil) && { beckons, line };
}

/** Uses no words: it does what a hand shows, and in a game it plays sensibly. */
async function playUntilBeckoned(app) {
  for (;;) {
    const { beckons, line } = await until('something to do', () => app.run(lookAtBoard));
    if (beckons) return;
    const before = await app.moves();
    const { game } = await app.invoke('query_game');
    const subject = { kind: 'game', turn: { game, moveCount: before } };
    const chosen = line ?? (await app.invoke('ask_hint', { subject }))?.line;
    if (!chosen) continue;
    await app.click(centreOf(chosen));
    await until('the line to be drawn', async () => (await app.moves()) > before);
  }
}

test('the first ten stops are played by following the hand alone', async ({ launch }) => {
  const app = await launch();
  await click(app, '.first-choices button:last-child');
  for (let stop = 1; stop <= 10; stop++) {
    await expect.poll(nextStop(app)).toContain(`Stop ${stop}:`);
    await click(app, '.stop:has(.beckon)');
    let isWon = false;
    while (!isWon) {
      await playUntilBeckoned(app);
      isWon = (await app.count('.reward')) > 0;
      await click(app, '.actions button:has(.beckon)');
      await until('the hand to go', async () => (await app.count('.actions .beckon')) === 0);
    }
  }
  await expect.poll(nextStop(app)).toContain('Stop 11:');
  expect(await app.count('.stop.done')).toBe(10);
});

test('each sibling has their own map, stars and stickers, which outlast a kill', async ({
  desktop,
  launch,
}) => {
  desktop.writeProfile(7, 'Ada');
  desktop.writeProfile(8, 'Ben', 'pink');
  desktop.writeSettings({ profile: 7 });
  let app = await launch();
  await app.pressAll('Learn', 'Stop 1:');
  await app.find('.pointing');
  await app.play('a1-b1');
  await app.pressAll('Next', 'Stop 2:');
  await app.find('.pointing');
  await app.play('a3-b3');
  await app.press('Start again');
  await app.find('.pointing');
  await app.play('b1-b2');
  await app.find('.reward');
  await app.kill();

  app = await launch();
  await app.press('Learn');
  await expect.poll(nextStop(app)).toContain('Stop 3:');
  const done = await app.run(() =>
    [...document.querySelectorAll('.stop.done')].map((it) => it.ariaLabel),
  );
  expect(done).toEqual(['Stop 1: The rules, 3 stars', 'Stop 2: The rules, 2 stars']);
  await app.pressAll('Stickers', '🌻', 'Close', 'Ben');
  await expect.poll(nextStop(app)).toContain('Stop 1:');
  const symbols = (await app.invoke('list_profiles')).map(({ persona }) => persona.symbol);
  expect(symbols).toEqual(['🌻', '']);

  await app.press('Stop 16:');
  await expect.poll(() => app.texts('.panel .name')).toEqual(['Ben', 'Duck']);
  expect(await app.run(() => document.querySelector('header button').title)).toBe('Playing as Ben');
});
