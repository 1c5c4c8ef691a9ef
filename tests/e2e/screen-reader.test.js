import { expect } from 'vitest';
import { test } from './support/fixtures.js';
import { Listener } from './support/listener.js';
import { SCREENS } from './support/screens.js';

const NEEDS_A_NAME =
  /button|box$|entry|slider|image|embedded|dialog|heading|menu item|tab$|^progress/;

const withRole = async (listener, role) =>
  (await listener.nodes()).filter((node) => node.role === role);

test('AT-SPI is told of each move, turn, score, hint and result', async ({ desktop, launch }) => {
  const listener = new Listener(desktop);
  const players = [{ name: 'Ada', help: true }, { name: 'Ben' }];
  const app = await launch(desktop.writeSave('game.dab', [1, 1], 'a1-b1 a2-b2', { players }));
  const heard = () => listener.announced.join('\n');

  const [board] = await withRole(listener, 'embedded');
  expect(board).toMatchObject({ name: expect.stringMatching(/^Board, 2 × 2 dots/), children: [] });
  expect(board.states).toContain('focusable');
  expect(await withRole(listener, 'status bar')).toMatchObject([{ live: 'polite' }]);
  const [scores] = await withRole(listener, 'list');
  expect(scores.children.map(({ name }) => name)).toEqual(['Ada 0 boxes', 'Ben 0 boxes']);

  await listener.press('Hint');
  await expect.poll(heard).toContain('Proved');
  await listener.press('Show the line');
  await expect.poll(heard).toContain('Marked line');
  await app.play('a1-a2');
  await expect.poll(heard).toContain('Ada drew a1-a2.');
  await expect.poll(heard).toContain('Ben’s turn');
  await app.play('b1-b2');
  await expect.poll(heard).toContain('Ada 0 and Ben 1');
  await expect.poll(heard).toContain('Ben wins!');

  await listener.press('New game');
  await expect
    .poll(() => withRole(listener, 'dialog'))
    .toMatchObject([{ name: 'New game', states: expect.arrayContaining(['modal']) }]);
  expect(await withRole(listener, 'embedded')).toEqual([]);
});

test('AT-SPI has a name for every control on every screen', async ({ desktop, launch }) => {
  const listener = new Listener(desktop);
  desktop.writeProfile(7, 'Ada');
  desktop.writeSettings({ profile: 7, reduceMotion: true, showChains: true });
  const players = [{ name: 'Ada', profile: 7 }, { computer: 'casual' }];
  const app = await launch(
    desktop.writeSave('over.dab', [1, 1], 'a1-b1 a2-b2 a1-a2 b1-b2', { players }),
    desktop.writeSave('game.dab', [2, 2], 'a1-b1 a2-b2', { players }),
  );
  await app.untilMoves(2);
  for (const [screen, controls] of Object.entries(SCREENS)) {
    await app.page.navigate().refresh();
    for (const control of controls) await app.press(control);
    await app.find('h1');
    await app.run(() => new Promise((drawn) => setTimeout(drawn, 150)));
    const named = (await listener.nodes()).filter(({ role }) => NEEDS_A_NAME.test(role));
    expect(named.length, screen).toBeGreaterThan(2);
    const nameless = named.filter(({ name }) => !name.trim()).map(({ role }) => role);
    expect(nameless, screen).toEqual([]);
  }
});
