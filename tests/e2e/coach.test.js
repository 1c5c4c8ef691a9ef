import { expect } from 'vitest';
import { middle } from './support/app.js';
import { test } from './support/fixtures.js';
import { GREEDY, OPENED } from './support/games.js';

const ADA_HAS_HELP = { starter: 1, players: [{ name: 'Ada', help: true }, { name: 'Ben' }] };

const note = (app) => () => app.text('.note');
const markedLine = (app) => () =>
  app.run(() => document.querySelector('.highlight.good .line')?.getAttribute('d'));

test('a hint gives the idea and then the line, to the player who may have it', async ({
  desktop,
  launch,
}) => {
  const app = await launch(
    desktop.writeSave('game.dab', [4, 2], `${OPENED} b1-b2 c1-c2`, ADA_HAS_HELP),
  );
  await app.press('Hint');
  await expect.poll(note(app)).toContain('Leave the last 2 boxes, and Ben must open a long chain');
  expect(await markedLine(app)()).toBeNull();
  await app.press('Show the line');
  await expect.poll(markedLine(app)).toBe('M4 0v1');

  await app.play('e1-e2');
  await expect.poll(() => app.texts('button:disabled')).toEqual(['Hint']);
  expect(await app.count('.note, .highlight')).toBe(0);
  const { game } = await app.invoke('query_game');
  const subject = { kind: 'game', turn: { game, moveCount: 16 } };
  expect(await app.invoke('ask_hint', { subject })).toEqual({ error: { kind: 'helpOff' } });
});

test('helpers warn of a third side, count the chains, and play as strings and coins', async ({
  desktop,
  launch,
}) => {
  const players = [
    { name: 'Ada', help: true },
    { name: 'Ben', help: true },
  ];
  const app = await launch(
    desktop.writeSave('game.dab', [3, 3], 'a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2', { players }),
  );
  for (const helper of ['Warn before a third side', 'Show chains']) {
    await app.press('Menu');
    await app.press(helper);
  }
  // On 16 dots, whoever starts wants an even number of long chains.
  await expect
    .poll(() => app.text('.count'))
    .toBe('1 long chain so far Ada wants even Ben wants odd');
  expect(await app.texts('#board .tag')).toEqual(['3']);

  await app.click(middle('a1-a2'));
  await expect.poll(note(app)).toContain('That gives away 3 boxes');
  expect(await app.moves()).toBe(6);
  await app.press('Draw it anyway');
  await app.untilMoves(7);

  await app.press('Menu');
  await app.press('Strings and coins');
  await app.find('#board .coins');
  await app.play('b1-b2');
  await expect.poll(app.scores).toEqual([0, 1]);
});

test('a review finds the moment, hides it for another try, and leads to its lesson', async ({
  desktop,
  launch,
}) => {
  const app = await launch(desktop.writeSave('game.dab', [4, 2], GREEDY, { starter: 1 }));
  await app.press('Review');
  await app.press('Took everything and lost control');
  await expect.poll(note(app)).toContain('that costs 2 boxes. It turns a win into a tie.');
  await app.press('Better line');
  await expect.poll(markedLine(app)).toBe('M4 0v1');
  await app.press('Back to the move');

  await app.press('Try again');
  await app.untilMoves(15);
  expect(await app.count('.highlight path, .graph, .panel ol')).toBe(0);
  await app.click(middle('a2-a3'));
  await expect.poll(note(app)).toContain('Not that one');
  await app.click(middle('e1-e2'));
  await expect.poll(note(app)).toContain('one of the best lines');
  await app.press('What follows');
  await expect.poll(note(app)).toContain('ends Ada 6 and Ben 2');
  await app.untilMoves(22);

  await app.press('Back to the move');
  await app.press('Lesson: The double-deal');
  await expect.poll(() => app.text('h1')).toBe('The double-deal');
  await app.press('Back');
  await app.press('One move back');
  await app.press('Play on');
  await expect.poll(() => app.text('h1')).toBe('Dots and Boxes');
  expect(await app.moves()).toBe(15);
  app.keys('ctrl+l');
  await expect.poll(() => app.text('main ul')).toContain('Finished');
});

test('the analysis board values every line of a pasted position', async ({ launch }) => {
  const app = await launch();
  await app.press('Learn');
  await app.press('Analysis board');
  await app.press('Set up');
  await app.fill('textarea', '3x2 d1-d2 a2-b2 oops');
  await app.press('Set up the board');
  await expect.poll(app.dialog).toContain('Move 3 (“oops”) is not a line');
  // The second position of tests/data/every-move.jsonl.
  await app.fill('textarea', '3x2 d1-d2 a2-b2 a3-b3');
  await app.press('Set up the board');
  await expect
    .poll(async () => (await app.texts('#board .tag')).join(' '))
    .toBe('+2 +2 +2 0 0 +2 +2 +2 +2 +2 0 0 +2 +2');
  expect(await note(app)()).toContain('Orange wins by 2');
  await app.press('Best line');
  await app.untilMoves(4);
  await app.click(middle('a2-b2'));
  await app.untilMoves(3);
});

/** Plays the lines that the hint shows until the exercise is solved. */
async function followHints(app) {
  while (!(await app.status()).includes('Well done!')) {
    await app.press('Hint');
    await app.press('Show the line');
    await app.find('.highlight.good .line');
    const [, x, y, way] = /M(\d+) (\d+)(.)/.exec(await markedLine(app)());
    const before = await app.moves();
    await app.click(way === 'h' ? [Number(x) + 0.5, Number(y)] : [Number(x), Number(y) + 0.5]);
    await expect.poll(app.moves).toBeGreaterThan(before);
  }
}

test('a lesson punishes a mistake, and its progress and a puzzle’s outlast a kill', async ({
  launch,
}) => {
  let app = await launch();
  await app.pressAll('Learn', 'Lessons');
  await app.press('The double-deal');
  await expect.poll(app.status).toContain('Step 1 of');
  const exercise = { kind: 'lesson', id: 'doubleDeal', step: 0 };
  const { start } = await app.invoke('open_exercise', { exercise });
  const sketch = { ...start, lines: start.moves.map(({ line }) => line) };
  const [{ column, row, direction }] = (
    await app.invoke('query_overview', { subject: { kind: 'sketch', sketch } })
  ).captures;
  await app.click(direction === 'across' ? [column + 0.5, row] : [column, row + 0.5]);
  await expect.poll(app.status).toContain('Not quite');
  await app.press('Start again');
  await followHints(app);

  await app.press('Back');
  await app.press('Puzzles');
  await app.press('Today’s puzzle');
  await expect.poll(app.status).toContain('Find the way to win');
  await followHints(app);
  await app.kill();

  app = await launch();
  await app.pressAll('Learn', 'Lessons');
  await app.press('The double-deal');
  await expect.poll(app.status).toContain('Step 2 of');
  await app.press('Back');
  await app.press('Puzzles');
  await expect.poll(() => app.count('.solved')).toBe(1);
});
