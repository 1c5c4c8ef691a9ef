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

test('a hint shows its reason on a board, and the warning lets its sacrifice pass', async ({
  desktop,
  launch,
}) => {
  desktop.writeSettings({ warnOfThirdSides: true });
  // The first step of the lesson on sacrifices.
  const moves = 'a1-b1 b1-c1 a2-b2 b2-c2 a4-b4 b4-c4 c4-d4 d1-d2 a2-a3 c2-c3 d2-d3 b3-b4';
  const app = await launch(
    desktop.writeSave('game.dab', [3, 3], moves, { players: ADA_HAS_HELP.players }),
  );
  await app.pressAll('Hint', 'Why?');
  await expect.poll(note(app)).toContain('to get an even number of long chains');
  await app.press('Next');
  await expect
    .poll(note(app))
    .toMatch(/1 long chain\. That is an odd.*Ada must open.*Ada 0 and Ben 9/);
  await app.press('Next');
  await expect.poll(note(app)).toMatch(/2 long chains.*Ben must open.*Ada 6 and Ben 3/);
  await app.press('Play it out');
  await app.untilMoves(24);
  await app.press('Done');
  await app.untilMoves(12);

  await app.press('Hint');
  await app.find('.highlight.give');
  await app.click(middle('a1-a2'));
  await expect.poll(note(app)).toMatch(/That gives away.*Give away 1 box/);
  await app.play('c3-d3');
});

test('a review finds the moment, hides it for another try, and leads to its lesson', async ({
  desktop,
  launch,
}) => {
  const app = await launch(desktop.writeSave('game.dab', [4, 2], GREEDY, { starter: 1 }));
  await app.press('Review');
  await app.press('Took all, and lost control');
  await expect.poll(note(app)).toContain('that costs 2 boxes. It turns a win into a tie.');
  await app.press('Why?');
  await expect.poll(markedLine(app)).toBe('M4 0v1');
  await app.press('Next');
  await expect
    .poll(note(app))
    .toMatch(/Ada must open first\. Ben gets 4 of the 4 boxes in them.*ends Ada 4 and Ben 4/);
  await app.press('Next');
  await expect.poll(note(app)).toMatch(/Line 1 hands the last boxes back.*Next time, Ada: Before/);
  expect(await app.texts('#board .order')).toEqual(['1', '2']);
  await app.press('Back');

  await app.press('Try again');
  await app.untilMoves(15);
  expect(await app.count('.highlight path, .graph, .panel ol')).toBe(0);
  await app.press('Show chains');
  await expect.poll(() => app.texts('#board .tag')).toEqual(['2', '4']);
  await app.click(middle('a2-a3'));
  await expect.poll(note(app)).toContain('Not that one');
  await app.pressAll('Hint', 'Show the line');
  await expect.poll(markedLine(app)).toBe('M4 0v1');
  await app.click(middle('e1-e2'));
  await expect.poll(note(app)).toContain('one of the best lines');

  await app.press('Back to the move');
  await app.press('Lesson: The double-deal');
  await expect.poll(() => app.text('h1')).toBe('The double-deal');
  await app.pressAll('Back', 'To the end');
  await app.untilMoves(22);
  await app.click(middle('c1-c2'));
  await app.untilMoves(15);
  await app.press('Play on');
  await expect.poll(() => app.text('h1')).toBe('Dots and Boxes');
  expect(await app.moves()).toBe(15);
  app.keys('ctrl+l');
  await expect.poll(() => app.text('main ul')).toContain('Finished');
});

test('a lost game says where, and what to practise, and its mistake comes back as a puzzle', async ({
  desktop,
  launch,
}) => {
  const players = [{ name: 'Ada' }, { computer: 'strong' }];
  const rules = { version: 2, rules: { handicap: [0, 1] }, starter: 1, players };
  const app = await launch(desktop.writeSave('game.dab', [4, 2], GREEDY, rules));
  await app.press('Review');
  await expect
    .poll(note(app))
    .toMatch(/Why Ada lost.*Move 16 lost the game for good.*Next time, Ada: .*last two boxes/);

  await app.pressAll('Back', 'Learn', 'Puzzles', 'From your games');
  await expect.poll(app.status).toContain('better line than yours');
  await app.play('e1-e2');
  await expect.poll(app.status).toContain('Well done!');
  await app.pressAll('Done', 'Next for you');
  await expect.poll(() => app.text('h1')).toBe('The rules');
  expect((await app.invoke('query_practice', { profile: null })).mistakes).toEqual([]);
});

test('a count is answered by number, and a double click on Next skips no step', async ({
  launch,
}) => {
  const app = await launch();
  await app.pressAll('Learn', 'Lessons', 'Counting long chains');
  await expect.poll(app.status).toContain('Step 1 of');
  await app.press('4');
  await expect.poll(app.status).toContain('Not quite');
  expect(await app.texts('#board .tag')).toEqual(['3', '3']);
  await app.press('2');
  await expect.poll(app.status).toContain('Well done!');

  const { x, y, width, height } = await (await app.find('.actions .primary')).getRect();
  const frame = app.frame();
  app.desktop.xdotool(
    'mousemove',
    frame.x + x + width - 20,
    frame.y + y + height / 2,
    'click',
    '--repeat',
    2,
    '--delay',
    200,
    1,
    'sleep',
    0.5,
  );
  await expect.poll(app.status).toContain('Step 2 of');
  await app.pressAll('Next', '3', 'Endings');
  await expect.poll(app.status).toContain('Play to the last line');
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
  expect(await app.status()).toContain(
    'This way ends You 3 and Computer 6. The right way ends You 7',
  );
  await expect.poll(app.scores).toEqual([3, 6]);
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
