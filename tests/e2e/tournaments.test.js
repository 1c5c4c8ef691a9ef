import { expect } from 'vitest';
import { test } from './support/fixtures.js';
import { pasteRegister, startCup } from './support/groups.js';

async function chooseSmallestBoard(app) {
  await app.press('Custom');
  await app.fill('input[name=columns]', '2');
  await app.fill('input[name=rows]', '2');
}

/** On one box, whoever goes second wins. Returns the two names, from the one who started. */
async function playOneBox(app) {
  await app.untilMoves(0);
  const names = (await app.invoke('query_game')).setup.players.map(({ name }) => name);
  await app.play('a1-b1 a2-b2 a1-a2 b1-b2');
  return names;
}

const inPoints = (text) => Number(text.replace('½', '.5'));

async function shownTable(app) {
  const names = await app.texts('tbody th bdi');
  const cells = (await app.texts('tbody td')).map(inPoints);
  return names.map((name, row) => {
    const [place, won, tied, lost, tieBreak, points] = cells.slice(6 * row);
    return { name, place, won, tied, lost, tieBreak, points };
  });
}

test('a family of four finishes a cup without opening a menu', async ({ desktop, launch }) => {
  ['Ada', 'Ben', 'Cleo'].forEach((name, index) => desktop.writeProfile(index + 1, name));
  const app = await launch();
  await app.pressAll('Menu', 'Tournaments', 'New tournament');
  await app.fill('input[name=guest]', 'Gran');
  await chooseSmallestBoard(app);
  await app.press('Make the draw');
  const games = [];
  while (games.length < 6) {
    await app.press('Next:');
    games.push(await playOneBox(app));
  }
  expect(new Set(games.map((pair) => pair.toSorted().join())).size).toBe(6);
  await app.press('Who won the tournament?');
  await expect.poll(app.status).toContain('Won by');
  const table = await shownTable(app);
  expect(table.map(({ name }) => name).sort()).toEqual(['Ada', 'Ben', 'Cleo', 'Gran']);
  for (const { name, points } of table)
    expect(points, name).toBe(games.filter(([, second]) => second === name).length);

  await app.pressAll('Certificates', 'Save as PDF');
  await desktop.answerDialog('Save as PDF', desktop.path('wall'));
  await expect.poll(() => app.text('.news')).toBe('Saved “wall.pdf”');
  const pages = desktop.exec('pdftotext', [desktop.path('wall.pdf'), '-']).split('\f');
  table.forEach(({ name }, row) => expect(pages[row]).toContain(name));
});

test('a knockout’s bracket moves each winner on, and follows a correction', async ({ launch }) => {
  const app = await launch();
  await startCup(app, ['Ada', 'Ben', 'Cy', 'Di'], { kind: 'knockout' });
  await app.pressAll('Menu', 'Tournaments', 'Spring cup');
  await expect.poll(() => app.count('.meeting')).toBe(3);
  const final = () => app.texts('.meeting:last-child :is(bdi, .unknown)');
  expect(await final()).toEqual(['?', '?']);
  const [first, second] = await app.texts('main ol bdi');
  for (const winner of [first, second]) {
    await app.pressAll(`Result of ${first} against ${second}`, winner);
    await expect.poll(final).toEqual([winner, '?']);
  }
});

test('an absence that would end a round asks first', async ({ launch }) => {
  const app = await launch();
  const id = await startCup(app, ['Ada', 'Ben', 'Cy', 'Di'], { kind: 'swiss', rounds: 3 });
  await app.pressAll('Menu', 'Tournaments', 'Spring cup');
  await expect.poll(() => app.count('main ol bdi')).toBe(4);
  const [first, second, leaver] = await app.texts('main ol bdi');
  await app.pressAll(`Result of ${first} against ${second}`, 'Tie');
  await expect.poll(app.dialog).toBe('');
  await app.pressAll('Who is here', leaver, 'OK');
  await expect.poll(app.dialog).toContain('The round will end without it.');
  expect((await app.invoke('query_tournament', { id })).rounds).toHaveLength(1);
  await app.press('Away');
  await expect.poll(() => app.text('.top h2')).toBe('Round 2 of 3');
});

test(
  'a pasted class plays a Swiss with an absence, a correction and a kill',
  { timeout: 240_000 },
  async ({ launch }) => {
    let app = await launch();
    await pasteRegister(app);
    await app.pressAll('Add 28 players');
    await expect.poll(app.dialog).toBe('');
    await app.pressAll('Menu', 'Tournaments', 'New tournament');
    await chooseSmallestBoard(app);
    await app.press('Make the draw');

    const games = [];
    const byes = [];
    const pairings = async () => {
      const names = await app.texts('main ol bdi');
      return names.flatMap((name, at) => (at % 2 ? [] : [[name, names[at + 1]]]));
    };
    async function enter([first, second], score) {
      await app.press(`Result of ${first} against ${second}`);
      await app.press({ 1: first, 0.5: 'Tie', 0: second }[score]);
      await expect.poll(app.dialog).toBe('');
    }
    const toggleKai = () => app.pressAll('Who is here', 'Kai Adams', 'OK');

    for (let round = 1; round <= 5; round++) {
      await expect.poll(() => app.text('.top h2')).toBe(`Round ${round} of 5`);
      if (round === 2 || round === 3) await toggleKai();
      await expect.poll(() => app.count('main ol li')).toBe(round === 2 ? 13 : 14);
      if (round === 2) byes.push((await app.text('section > p')).replace('Bye: ', ''));
      const [inApp, mistaken, ...others] = await pairings();
      await app.press('Next:');
      if (round === 3) {
        await app.untilMoves(0);
        await app.play('a1-b1');
        await app.kill();
        app = await launch();
        await app.untilMoves(1);
        await app.play('a2-b2 a1-a2 b1-b2');
      } else expect(await playOneBox(app)).toEqual(inApp);
      await app.press('Standings');
      await enter(mistaken, 0);
      await enter(mistaken, 1);
      games.push([...inApp, 0], [...mistaken, 1]);
      for (const [index, pair] of others.entries()) {
        const score = ((index + round) % 3) / 2;
        await enter(pair, score);
        games.push([...pair, score]);
      }
    }

    await expect.poll(app.status).toContain('Won by');
    expect(new Set(games.map(([a, b]) => [a, b].sort().join())).size).toBe(69);
    const own = (name) =>
      games.flatMap(([a, b, score]) =>
        a === name ? [[b, score]] : b === name ? [[a, 1 - score]] : [],
      );
    const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
    const pointsOf = (name) =>
      sum(own(name).map(([, score]) => score)) + Number(byes.includes(name));
    const rowOf = (name) => {
      const [won, tied, lost] = [1, 0.5, 0].map(
        (it) => own(name).filter(([, score]) => score === it).length,
      );
      const tieBreak = sum(own(name).map(([other]) => pointsOf(other)));
      return { name, won, tied, lost, tieBreak, points: pointsOf(name) };
    };
    const merit = ({ points, tieBreak, won }) => 10_000 * points + 100 * tieBreak + won;
    const table = await shownTable(app);
    const rows = table.map(({ name }) => rowOf(name));
    const placeOf = (row) => 1 + rows.filter((other) => merit(other) > merit(row)).length;
    expect(table).toHaveLength(28);
    expect(table).toEqual(rows.map((row) => ({ ...row, place: placeOf(row) })));
    expect(own('Kai Adams')).toHaveLength(4);
  },
);
