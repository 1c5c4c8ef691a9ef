// The name on the screen is the record that the game goes to.

import { expect } from 'vitest';
import { test } from './support/fixtures.js';

const [ADA, BEN] = [7, 8];

/** Ben has just lost to Snail on one box. */
function afterBensGame(desktop) {
  desktop.writeProfile(ADA, 'Ada');
  desktop.writeProfile(BEN, 'Ben', 'pink');
  const players = [{ profile: BEN }, { computer: 'beginner' }];
  return desktop.writeSave('ben.dab', [1, 1], 'a1-b1 a2-b2 a1-a2 b1-b2', { players });
}

const names = (app) => () => app.texts('.panel .name');
const playing = (app) => app.run(() => document.querySelector('header button').title);
const seats = (app) => () =>
  app.run(() => [...document.querySelectorAll('li input[type=text]')].map((it) => it.value));

async function gamesOf(app, id) {
  const { results } = await app.invoke('query_career', { id });
  return results.reduce((sum, { won, tied, lost }) => sum + won + tied + lost, 0);
}

test('a sibling who takes over a rematch has the game, also after a kill', async ({
  desktop,
  launch,
}) => {
  let app = await launch(afterBensGame(desktop));
  await app.press('Rematch');
  await app.untilMoves(1);
  await app.pressAll('Playing as Ben', 'Ada');
  await expect.poll(names(app)).toEqual(['Ada', 'Snail']);
  await app.kill();

  app = await launch();
  expect(await playing(app)).toBe('Playing as Ada');
  await app.playToTheEnd();
  expect([await gamesOf(app, ADA), await gamesOf(app, BEN)]).toEqual([1, 1]);
});

test('siblings swap in the middle, and looking at one seats nobody', async ({
  desktop,
  launch,
}) => {
  const app = await launch(afterBensGame(desktop));
  await app.pressAll('New game', '4 × 4 dots', 'Ways to play');
  await app.select('Clock', '60 seconds for each line');
  await app.press('Start');
  await app.untilMoves(0);
  await app.play('a1-b1');
  await app.untilMoves(2);

  await app.pressAll('Menu', 'Players', 'Ada', 'Back');
  await app.untilMoves(2);
  expect(await playing(app)).toBe('Playing as Ben');

  await app.pressAll('Menu', 'Players', 'Ada', 'Play as Ada');
  await expect.poll(names(app)).toEqual(['Ada', 'Snail']);
  expect(await app.text('.toasts')).toContain('waits under Continue');
  expect(await app.count('[role=timer]')).toBe(0);
  await app.pressAll('Playing as Ada', 'Ben');
  await app.untilMoves(2);
  await expect.poll(() => app.count('[role=timer]')).toBe(1);
});

test('New game seats a name that is tapped or typed, and marks a guest', async ({
  desktop,
  launch,
}) => {
  const app = await launch(afterBensGame(desktop));
  await app.pressAll('New game', 'Ada');
  await expect.poll(seats(app)).toEqual(['Ben', 'Ada']);
  await app.fill('[aria-label="Name of player 1"]', 'Benny');
  await expect.poll(app.dialog).toContain('A guest: no record is kept for them');
  app.keys('BackSpace BackSpace');
  await expect.poll(app.dialog).not.toContain('A guest');
  await app.select('Who plays as player 2', 'Raven (Expert)');
  await expect.poll(seats(app)).toEqual(['Ben', '']);
  await app.select('Who plays as player 2', 'Person');
  await app.fill('[aria-label="Name of player 2"]', 'Gran');
  await app.press('Start');
  await expect.poll(names(app)).toEqual(['Ben', 'Gran']);
  expect(await app.texts('.panel li:has(.guest) .name')).toEqual(['Gran']);
  await app.playToTheEnd();
  expect(await gamesOf(app, BEN)).toBe(2);
});

test('the chosen one of a whole class is in view on each page', async ({ desktop, launch }) => {
  for (let id = 1; id <= 28; id++) desktop.writeProfile(id, `Pupil ${id}`);
  desktop.writeSettings({ profile: 28 });
  const app = await launch();
  await app.resize(360, 480);
  const chosenInView = () =>
    app.run(() =>
      [...document.querySelectorAll('.chip[aria-pressed=true]')]
        .filter((chip) => {
          const { left, right, top, bottom } = chip.getBoundingClientRect();
          return [top + 3, bottom - 3].every((y) =>
            chip.contains(document.elementFromPoint((left + right) / 2, y)),
          );
        })
        .map((chip) => chip.title),
    );
  for (const [page, after, leave] of [
    [['Menu', 'Players'], ['Pupil 27'], 'Back'],
    [['Learn'], ['Pupil 27'], 'Back'],
    [['New game'], ['Pupil 27', 'Pupil 28'], 'Close'],
  ]) {
    await app.pressAll(...page);
    await expect.poll(chosenInView).toEqual(['Pupil 28']);
    await app.pressAll('All 28 players', 'Pupil 27');
    await expect.poll(chosenInView).toEqual(after);
    await app.press(leave);
  }
});
