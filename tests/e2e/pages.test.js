import { writeFileSync } from 'node:fs';
import { expect } from 'vitest';
import { middle } from './support/app.js';
import { test } from './support/fixtures.js';
import { GREEDY, RAILS, scrambledGame } from './support/games.js';

const title = (app) => () => app.text('h1');
const note = (app) => () => app.text('.note');
const focused = (app) => () => app.run(() => document.activeElement.textContent.trim());

async function visitLibrary(app) {
  app.keys('ctrl+l');
  await expect.poll(title(app)).toBe('Library');
}

/** Lists the commands that the page sends from now on. Tauri sends each with `fetch`. */
async function watchCommands(app) {
  await app.run(() => {
    const send = window.fetch;
    window.sent = [];
    window.fetch = (url, ...rest) => {
      window.sent.push(String(url).split('/').pop());
      return send(url, ...rest);
    };
  });
  return () => app.run(() => window.sent);
}

test('the analysis board outlasts another page, leaving, and a change of language', async ({
  launch,
}) => {
  const app = await launch();
  await app.pressAll('Learn', 'Analysis board');
  await app.find('.moves');
  await app.play('a1-b1 b1-b2 c3-c4');
  await app.press('One move back');
  await expect
    .poll(async () => (await app.invoke('open_study', { source: { kind: 'last' } })).at)
    .toBe(2);

  await visitLibrary(app);
  expect(await app.count('#board, #note, [role=status]')).toBe(0);
  await app.press('Back');
  await app.untilMoves(2);
  await app.pressAll('Back', 'Back');
  await app.untilMoves(0);
  await app.pressAll('Learn', 'Analysis board');
  await app.untilMoves(2);

  app.keys('ctrl+comma');
  await app.select('Language', 'Deutsch');
  await app.press('Schließen');
  await expect.poll(() => app.texts('.panel .name')).toEqual(['Blau', 'Orange']);
  await app.press('Einen Zug vor');
  await app.untilMoves(3);
});

test('a lesson keeps its attempt under another page, and Learn its scroll and focus', async ({
  launch,
}) => {
  const app = await launch();
  await app.resize(420, 520);
  const scroll = () =>
    app.run(() => Math.max(...[...document.querySelectorAll('*')].map((it) => it.scrollTop)));
  await app.pressAll('Learn', 'Lessons', 'The long chain rule');
  await expect.poll(app.status).toContain('Step 1 of');
  await app.pressAll('Next', 'Hint');
  await app.find('.highlight');
  const before = [await app.status(), await app.moves()];

  await visitLibrary(app);
  await app.press('Back');
  await expect.poll(async () => [await app.status(), await app.moves()]).toEqual(before);
  await app.press('Show the line');

  await app.press('Back');
  await expect.poll(focused(app)).toContain('The long chain rule');
  expect(await scroll()).toBeGreaterThan(100);
});

test('the library keeps its place under a review, and closes none when it is called again', async ({
  launch,
}) => {
  const app = await launch();
  for (let columns = 1; columns <= 12; columns++)
    await app.invoke('paste_game', { text: `${columns}x1 ${scrambledGame(columns, 1)}` });
  await app.untilMoves(37);
  await app.resize(420, 520);
  await visitLibrary(app);
  const last = 'main li:last-child [aria-label=Review]';
  const button = await app.find(last);
  await app.run((it) => it.scrollIntoView({ block: 'center' }), button);
  const place = () => app.run((it) => document.querySelector(it).getBoundingClientRect().top, last);
  const before = await place();
  // The driver's own click would scroll first.
  await app.run((it) => it.click(), button);
  await expect.poll(title(app)).toBe('Review');

  await visitLibrary(app);
  expect(await place()).toBe(before);
  await app.press('Back');
  await expect.poll(title(app)).toBe('Review');
});

test('a covered review takes no keys and plays on no further', async ({ desktop, launch }) => {
  const app = await launch(desktop.writeSave('game.dab', [4, 2], GREEDY, { starter: 1 }));
  await app.pressAll('Review', 'Took all, and lost control', 'Lesson: The double-deal');
  await expect.poll(title(app)).toBe('The double-deal');
  expect(await app.texts('#board, #note, [role=status]')).toHaveLength(3);
  app.keys('Left Left Left');
  await app.find('#board .cursor');
  await app.press('Back');
  await expect.poll(title(app)).toBe('Review');
  expect(await app.moves()).toBe(16);

  await app.pressAll('Why?', 'Next', 'Next');
  await expect.poll(note(app)).toContain('ends Ada 6 and Ben 2');
  await app.press('Play it out');
  await visitLibrary(app);
  // Long enough for the whole line to have been played out.
  desktop.xdotool('sleep', 6);
  await app.press('Back');
  expect(await app.moves()).toBeLessThan(22);
  await app.untilMoves(22);
});

test('a review rests under another page, and goes on to the end when it is back', async ({
  desktop,
  launch,
}) => {
  const app = await launch(desktop.writeSave('long.dab', [6, 6], scrambledGame(6, 6)));
  await app.press('Review');
  await app.find('.progress');
  const sent = await watchCommands(app);
  await visitLibrary(app);
  await expect.poll(sent).toContain('cancel_coach');
  await app.press('Back');
  await expect.poll(() => app.text('.progress')).toContain('Checked');
  await app.invoke('cancel_coach');
  await expect.poll(() => app.count('.progress'), { timeout: 40_000 }).toBe(0);
});

test('after Stop and a look at a moment, Check again checks the whole game', async ({
  desktop,
  launch,
}) => {
  const app = await launch(desktop.writeSave('long.dab', [6, 6], scrambledGame(6, 6)));
  await app.press('Review');
  await app.find('.graph .moment');
  await app.press('Stop');
  await (await app.find('.panel ol button')).click();
  await expect.poll(app.moves).toBeLessThan(84);
  await app.press('Check again');
  await expect.poll(() => app.count('.progress'), { timeout: 40_000 }).toBe(0);

  await app.run(
    (graph) => {
      graph.value = graph.max;
      graph.dispatchEvent(new Event('input', { bubbles: true }));
    },
    await app.find('.graph input'),
  );
  await app.untilMoves(84);
  expect(await note(app)()).toContain('Move 84');
});

test('Try again is judged on its own game, after another has been reviewed', async ({
  desktop,
  launch,
}) => {
  // In this one the sixteenth move, a2-a3, is the best.
  const other = `${RAILS} e2-e3 d2-d3 c2-c3 a2-a3 b2-b3 a1-a2 b1-b2 c1-c2 d1-d2 e1-e2`;
  const app = await launch(desktop.writeSave('other.dab', [4, 2], other, { starter: 1 }));
  await app.invoke('paste_game', { text: `4x2 first=2 ${GREEDY}` });
  await expect.poll(app.scores).toEqual([4, 4]);
  await app.press('Review');
  await app.press('Took all, and lost control');

  await visitLibrary(app);
  await (await app.find('main li:last-child [aria-label=Review]')).click();
  await expect.poll(() => app.texts('.graph small')).toEqual(['Ada is ahead', 'Ben is ahead']);
  await app.find('.panel ol button');
  await app.pressAll('Back', 'Back', 'Try again');
  await app.click(middle('a2-a3'));
  await expect.poll(note(app)).toContain('Not that one');
  await app.click(middle('e1-e2'));
  await expect.poll(note(app)).toContain('one of the best lines');
});

test('the arrows run through the languages, and everything follows with no reload', async ({
  desktop,
  launch,
}) => {
  desktop.writeSettings({ language: 'en' });
  const app = await launch();
  await app.run(() => (window.isSamePage = true));
  app.keys('ctrl+comma');
  await app.run((list) => list.focus(), await app.find('select[aria-label=Language]'));
  app.keys('Down');
  await expect.poll(() => app.run(() => document.documentElement.dir)).toBe('rtl');
  app.keys('Down Down Down');
  await expect.poll(() => app.texts('.panel .name')).toEqual(['Bleu', 'Orange']);
  expect(
    await app.run(() => [document.activeElement.value, document.dir, window.isSamePage]),
  ).toEqual(['fr', 'ltr', true]);
  await expect.poll(() => desktop.xdotool('getwindowname', app.window)).toBe(await title(app)());
  expect(await title(app)()).not.toBe('Dots and Boxes');
});

test('a restore that changes the language confirms in that language', async ({
  desktop,
  launch,
}) => {
  const lines = [
    { format: 'dots-and-boxes-backup', version: 1, items: 1 },
    { settings: { language: 'de' } },
  ];
  const backup = desktop.path('all.dabbackup');
  writeFileSync(backup, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  const app = await launch();
  await app.pressAll('Menu', 'Settings', 'Restore');
  await desktop.answerDialog('Open a backup', backup);
  await expect.poll(() => app.text('.toasts')).toContain('Wiederhergestellt');
  expect(await app.texts('.panel .name')).toEqual(['Blau', 'Orange']);
});

test('a big board keeps its zoom under a page, and the library its filter', async ({ launch }) => {
  const app = await launch();
  await app.invoke('paste_game', { text: '40x40 a1-b1' });
  await app.untilMoves(1);
  const whole = await app.viewBox();
  await app.pressAll('Zoom in', 'Zoom in');
  const zoomed = await app.viewBox();
  expect(zoomed[2]).toBeLessThan(whole[2]);

  await visitLibrary(app);
  await app.pressAll('Deleted', 'Menu', 'Players');
  await visitLibrary(app);
  expect(await app.text('[aria-pressed=true]')).toBe('Deleted');
  await app.pressAll('Back', 'Back');
  await app.untilMoves(1);
  await expect.poll(app.viewBox).toEqual(zoomed);
});
