import { expect } from 'vitest';
import { dot, middle } from './support/app.js';
import { test } from './support/fixtures.js';

const ALL_BUT_THE_MIDDLE = 'a1-b1 b1-c1 a2-b2 b2-c2 a1-a2 c1-c2';

test('first launch is playable by click, drag and two taps, and never guesses', async ({
  launch,
}) => {
  const app = await launch();
  expect(await app.status()).toContain('Blue’s turn');
  await app.hover(middle('a1-b1'));
  await app.find('#board .preview');

  for (const unclear of [[0.5, 0.5], [1.3, 1.3], [-0.5, -0.5], dot('c3'), dot('c3')])
    await app.click(unclear);
  await app.click([0.5, 0.2]);
  await app.untilMoves(1);
  await app.drag(dot('a2'), dot('a1'));
  await app.untilMoves(2);
  await app.click(dot('a2'));
  await app.click(dot('b2'));
  await app.untilMoves(3);
  await app.play('b1-b2');

  expect(await app.status()).toContain('Orange, go again!');
  await expect.poll(app.scores).toEqual([0, 1]);
  expect(await app.texts('#board text')).toEqual(['O']);
  await app.play('d4-d5');
  const marked = await app.run(() => document.querySelector('.last-turn path').getAttribute('d'));
  expect(marked).toBe('M1 0v1M3 3v1');
});

test('a double click is one move, and a taken line costs no turn', async ({ desktop, launch }) => {
  // In a new home folder, the first sound can stall the page for longer than a double click.
  desktop.writeSettings({ mute: true });
  const app = await launch();
  await app.page
    .actions()
    .move(await app.at(middle('a1-b1')))
    .press()
    .release()
    .pause(60)
    .press()
    .release()
    .perform();
  await app.untilMoves(1);
  expect(await app.count('.refused')).toBe(0);

  await app.play('c1-d1');
  await app.click(middle('a1-b1'));
  await expect.poll(app.status).toBe('Blue’s turn That line is taken. Try another.');
  expect(await app.count('#board .refused')).toBe(1);
  expect(await app.moves()).toBe(2);
});

test('a whole game by keyboard ends in a tie, and a rematch rotates the starter', async ({
  desktop,
  launch,
}) => {
  const app = await launch(desktop.writeSave('tie.dab', [2, 1], ''));
  const turns = [
    'Right Return Right Return',
    'Down Return Left Return',
    'Up Right space Right space',
    'Left Left Return Down Return',
    'Right Return Up Return',
    'Down Return Right Return',
  ];
  for (const [index, keys] of turns.entries()) {
    app.keys(keys);
    await app.untilMoves(index + 1);
  }
  app.keys('shift+Up');
  await expect.poll(app.status).toBe('It’s a tie! Ada and Ben have 1 box each');

  await app.find('.finish');
  app.keys('Tab Return');
  await app.untilMoves(0);
  expect(await app.status()).toContain('Ben’s turn');
});

test('take-backs need agreement, then undo a double capture exactly', async ({
  desktop,
  launch,
}) => {
  const app = await launch(desktop.writeSave('double.dab', [2, 1], ALL_BUT_THE_MIDDLE));
  await app.play('b1-b2');
  await expect.poll(() => app.text('.finish h2')).toBe('Ada wins!');
  app.keys('ctrl+z');
  await app.press('Lines stay');
  expect(await app.moves()).toBe(7);

  await app.press('Take back');
  await app.press('We all agree');
  await app.untilMoves(6);
  await expect.poll(app.scores).toEqual([0, 0]);
  expect(await app.status()).toContain('Ada’s turn');
  expect(await app.count('#board text, .finish')).toBe(0);

  app.keys('ctrl+y');
  await expect.poll(app.scores).toEqual([2, 0]);
  app.keys('ctrl+z');
  await app.untilMoves(6);
});

test('New game checks the size, and takes names, colours and a starter', async ({ launch }) => {
  const app = await launch();
  await app.press('New game');
  await app.press('Custom');
  await app.fill('[name=columns]', '999');
  await expect.poll(app.dialog).toContain('from 2 to 100 dots (1 to 99 boxes)');
  expect(await app.texts('[role=dialog] button:disabled')).toEqual(['Start']);
  await app.fill('[name=columns]', '4');
  await app.fill('[name=rows]', '3');
  await expect.poll(app.dialog).toContain('4 × 3 dots, 3 × 2 boxes');

  await app.press('Add a player');
  await app.fill('[aria-label="Name of player 1"]', '<h1>Ava</h1> <3');
  await app.fill('[aria-label="Name of player 2"]', 'Gus');
  await (await app.find('[aria-label="Colour of player 1"] [aria-label=Orange]')).click();
  await (await app.find('[name=starter][value="2"]')).click();
  await app.press('Start');

  await expect.poll(app.status).toContain('Green’s turn');
  expect(await app.texts('.panel .name')).toEqual(['<h1>Ava</h1> <3', 'Gus', 'Green']);
  expect(await app.texts('.panel li .token')).toEqual(['H', 'Gu', 'Gr']);
  const { setup } = await app.invoke('query_game');
  expect(setup.boxes).toEqual({ columns: 3, rows: 2 });
  expect(setup.players.map(({ colour }) => colour)).toEqual(['orange', 'blue', 'green']);
});

test('a big board zooms and pans without drawing, and a move touches as little of it', async ({
  desktop,
  launch,
}) => {
  const mutationsForAMove = async (app) => {
    await app.run(() => {
      window.mutations = 0;
      const everything = { subtree: true, childList: true, attributes: true };
      new MutationObserver((list) => (window.mutations += list.length)).observe(
        document.querySelector('#board'),
        everything,
      );
    });
    const { game } = await app.invoke('query_game');
    await app.invoke('make_move', {
      turn: { game, moveCount: 3 },
      line: { column: 1, row: 0, direction: 'down' },
    });
    await app.untilMoves(4);
    return app.run(() => window.mutations);
  };
  const small = await launch(desktop.writeSave('small.dab', [5, 5], 'a1-b1 a2-b2 a1-a2'));
  const onSmall = await mutationsForAMove(small);
  await small.kill();
  const app = await launch(desktop.writeSave('big.dab', [99, 99], 'a1-b1 a2-b2 a1-a2'));
  expect(await mutationsForAMove(app)).toBeLessThanOrEqual(onSmall);

  const whole = await app.viewBox();
  for (let step = 0; step < 4; step++) await app.press('Zoom in');
  const [left] = await app.viewBox();
  await app.drag([50, 50], [47, 50], 3);
  await expect.poll(async () => (await app.viewBox())[0]).toBeCloseTo(left + 3, 0);
  await app.play('ay50-az50');
  expect(await app.moves()).toBe(5);
  await app.press('Fit');
  await expect.poll(app.viewBox).toEqual(whole);
});

test('fingers draw, tap to zoom and pinch, and Ctrl with the wheel zooms', async ({
  desktop,
  launch,
}) => {
  const app = await launch(desktop.writeSave('big.dab', [40, 40], ''));
  const width = async () => (await app.viewBox())[2];
  // Xvfb has no touch screen. Each finger is its places, from going down to lifting.
  const touch = async (...fingers) => {
    const paths = [];
    for (const places of fingers)
      paths.push(await Promise.all(places.map((place) => app.at(place))));
    await app.run((all) => {
      const board = document.querySelector('#board').parentElement;
      board.setPointerCapture = () => {};
      for (const [type, step] of [
        ['pointerdown', 0],
        ['pointermove', -1],
        ['pointerup', -1],
      ]) {
        all.forEach((path, pointerId) => {
          const { x: clientX, y: clientY } = path.at(step);
          const finger = { pointerId, isPrimary: pointerId === 0, pointerType: 'touch' };
          board.dispatchEvent(
            new PointerEvent(type, { ...finger, clientX, clientY, bubbles: true }),
          );
        });
      }
    }, paths);
  };

  const whole = await width();
  await touch([[20.5, 20]]);
  await expect.poll(width).toBeCloseTo(whole / 4, 0);
  await touch([
    [20, 20],
    [21, 20],
  ]);
  await app.untilMoves(1);
  await touch(
    [
      [18, 21],
      [19, 21],
    ],
    [
      [22, 21],
      [21, 21],
    ],
  );
  await expect.poll(width).toBeCloseTo(whole / 2, 0);

  const { x, y } = await app.onScreen([20, 20]);
  desktop.xdotool('mousemove', x, y, 'keydown', 'ctrl', 'click', 4, 'keyup', 'ctrl');
  await expect.poll(width).toBeLessThan(whole / 2.1);
  expect(await app.moves()).toBe(1);
});

test('the window stops at a playable size, with everything in view', async ({
  desktop,
  launch,
}) => {
  const app = await launch();
  desktop.xdotool('windowsize', app.window, 100, 100);
  await expect.poll(() => app.run(() => [innerWidth, innerHeight])).toEqual([360, 480]);
  const outside = () =>
    [...document.querySelectorAll('button, #board')]
      .map((element) => element.getBoundingClientRect())
      .filter(({ left, top, right, bottom }) => left < 0 || top < 0 || right > 360 || bottom > 480);
  await expect.poll(() => app.run(outside)).toEqual([]);
  await app.play('d5-e5');
  await app.press('How to play');
  await expect.poll(app.dialog).toContain('Draw the fourth side');
});

test('a double click on a button over the board draws no line', async ({ desktop, launch }) => {
  // Boxes smaller than the button, so that the middle of some line lies under it.
  const app = await launch(desktop.writeSave('game.dab', [24, 24], 'a1-b1'));
  await app.press('Take back');
  const button = await (await app.find('[role=dialog] .primary')).getRect();
  const origin = await app.at([0, 0]);
  const cell = ((await app.at([24, 0])).x - origin.x) / 24;
  const column = Math.floor((button.x + button.width / 2 - origin.x) / cell) + 0.5;
  const row = Math.round((button.y + button.height / 2 - origin.y) / cell);
  const place = await app.at([column, row]);
  await app.page.actions().move(place).press().release().pause(120).press().release().perform();
  await expect.poll(app.dialog).toBe('');
  await expect
    .poll(async () => (await app.invoke('query_game')).status)
    .toMatchObject({ moveCount: 0, canRedo: true });
});
