import axe from 'axe-core';
import { expect } from 'vitest';
import { test } from './support/fixtures.js';
import { startCup } from './support/groups.js';

const said = (app) => () => app.text('.narrator');

function typeLine(app, line) {
  app.desktop.xdotool('type', line);
  app.keys('Return');
}

test('a game can be finished by typing and listening', async ({ desktop, launch }) => {
  const app = await launch(desktop.writeSave('game.dab', [2, 1], 'a1-b1 a2-b2 a1-a2'));
  app.keys('Right');
  await expect.poll(said(app)).toBe('a1. No free lines.');
  app.keys('d');
  await expect.poll(said(app)).toBe('Box a1 has 1 free side: b1-b2.');
  app.keys('b');
  await expect
    .poll(said(app))
    .toBe(
      '3 × 2 dots, 2 × 1 boxes. Ada 0 and Ben 0. With three sides: a1. No box has two sides. 4 free lines: b1-c1, b1-b2, c1-c2, and b2-c2.',
    );

  app.keys('t');
  await app.find('.typed input:focus');
  typeLine(app, 'z9-z8');
  await expect.poll(() => app.text('.typed')).toBe('“z9-z8” is not a line on this board.');
  typeLine(app, 'B2-B1');
  await expect.poll(said(app)).toBe('Ben drew b1-b2 and took 1 box.');
  for (const [index, line] of ['b1-c1', 'b2-c2', 'c1-c2'].entries()) {
    typeLine(app, line);
    await app.untilMoves(5 + index);
  }
  await expect.poll(app.status).toBe('Ben wins! with 2 of 2 boxes');
});

test('a lesson can be finished by typing and listening', async ({ launch }) => {
  const app = await launch();
  await app.pressAll('Learn', 'Lessons');
  await app.press('The double-deal');
  await app.press('Hint');
  await app.press('Show the line');
  await expect.poll(app.status).toMatch(/Marked line: \S+\./);
  const [, line] = /Marked line: (\S+)\./.exec(await app.status());
  app.keys('Right t');
  await app.find('.typed input:focus');
  typeLine(app, line);
  await expect.poll(app.status).toContain('Well done!');
  await expect.poll(said(app)).toContain('Computer drew');
});

test('a game is copied as one line and pasted back, and F11 fills the screen', async ({
  desktop,
  launch,
}) => {
  const app = await launch(desktop.writeSave('game.dab', [3, 2], 'a1-b1 b1-b2', { starter: 1 }));
  app.keys('ctrl+c');
  await expect.poll(() => app.text('.toasts')).toBe('The game is copied');
  await app.play('a1-a2');
  app.keys('ctrl+v');
  await app.untilMoves(2);
  expect(await app.invoke('game_text')).toBe('3x2 first=2 a1-b1 b1-b2');
  expect(await app.status()).toContain('Orange’s turn');

  app.keys('F11');
  await expect.poll(() => app.run(() => [innerWidth, innerHeight])).toEqual([1400, 1000]);
});

test('double-size text is twice as large, and a game can still be started and played', async ({
  launch,
}) => {
  const app = await launch();
  const textSize = () => app.run(() => parseFloat(getComputedStyle(document.body).fontSize));
  const normal = await textSize();
  await app.press('Menu');
  await app.press('Settings');
  await app.select('Text size', 'Double-size text');
  await expect.poll(textSize).toBeCloseTo(2 * normal, 0);
  app.keys('Escape');
  await expect.poll(app.dialog).toBe('');
  await app.play('a1-b1');
  await app.press('New game');
  await app.press('Start');
  await app.untilMoves(0);
});

const WCAG_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Each row is the controls to press, in order, to get from the screen before to this one. */
const TOUR = [
  ['Hint', 'Show the line'],
  ['Take back'],
  ['Lines stay', 'How to play'],
  ['Close', 'Change opponent'],
  ['Close', 'New game', 'Custom', 'Add a player'],
  ['Ways to play'],
  ['Close', 'Continue'],
  ['Delete this game'],
  ['Deleted'],
  ['Delete for good'],
  ['Cancel', 'Back', 'Playing as'],
  ['Players'],
  ['Change player'],
  ['Close', 'Back', 'Menu'],
  ['Recent files'],
  ['Close', 'Menu', 'About'],
  ['Close', 'Menu', 'Paste a game'],
  ['Close', 'Menu', 'Print or export'],
  ['Puzzles', 'Next page'],
  ['Close', 'Menu', 'Settings'],
  ['Close', 'New game', 'Make it fair', 'Shapes'],
  ['Paint your own'],
  ['Close', 'Close', 'How to play', 'Show me'],
  ['Close', 'Learn'],
  ['Stickers'],
  ['Close', 'Stop 1:'],
  ['Back', 'Lessons'],
  ['The long chain rule'],
  ['Back', 'Puzzles'],
  ['Today’s puzzle'],
  ['Back', 'The story'],
  ['Analysis board'],
  ['Set up'],
  ['Cancel', 'Back', 'Menu', 'Class'],
  ['Paste a class list'],
  ['Close', 'Lesson plans'],
  ['Close', 'Back', 'Menu', 'Tournaments'],
  ['New tournament', 'Cat', 'Owl', 'Swiss'],
  ['Make the draw', 'Result of'],
  ['Tie'],
  ['Who is here'],
  ['Close', 'Large view'],
  ['Games'],
  ['Back'],
  ['Back', 'Menu', 'Settings', 'PIN'],
  ['Cancel', 'Close', 'Back'],
];

test.for(['light', 'dark', 'pencil', 'chalkboard', 'contrast'])(
  'axe-core finds no WCAG 2.2 AA violation in the %s theme',
  async (appearance, { desktop, launch }) => {
    desktop.writeSettings({ appearance, reduceMotion: true, showChains: true, profile: 7 });
    desktop.writeProfile(7, 'Ada');
    const players = [
      { name: 'Ada', profile: 7 },
      { name: '', computer: 'casual' },
    ];
    const match = { bestOf: 3, results: [0] };
    const app = await launch(
      desktop.writeSave('over.dab', [1, 1], 'a1-b1 a2-b2 a1-a2 b1-b2', { players }),
      desktop.writeSave('other.dab', [2, 2], 'a1-b1'),
      desktop.writeSave('game.dab', [2, 1], 'a1-b1 a2-b2 b1-c1 b2-c2', {
        players,
        match,
        clock: 600,
      }),
    );
    await app.untilMoves(4);
    await app.page.executeScript(axe.source);
    const problems = [];
    const check = async (screen) => {
      const found = await app.run(async (runOnly) => {
        await new Promise((drawn) => setTimeout(drawn, 150));
        const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
        return violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
        );
      }, WCAG_AA);
      problems.push(...found.map((problem) => `${screen}: ${problem}`));
    };

    await check('the game');
    for (const controls of TOUR) {
      for (const control of controls) await app.press(control);
      await check(controls.at(-1));
    }
    await app.playToTheEnd();
    await app.find('.finish');
    await check('the finish');
    await app.press('Review');
    await app.find('.panel ol button');
    await check('the review');
    await startCup(app, ['Ben', 'Cy', 'Di'], { kind: 'knockout' });
    await app.pressAll('Menu', 'Tournaments', 'Spring cup', 'Result of');
    await app.press((await app.texts('[role=dialog] bdi'))[0]);
    await app.find('.meeting .out');
    await check('a bracket');
    expect(problems).toEqual([]);
  },
);
