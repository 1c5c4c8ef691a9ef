import { expect } from 'vitest';
import { test } from './support/fixtures.js';
import { until } from './support/processes.js';

const height = (app) => app.run(() => innerHeight);

/** Opens the native menu bar with F10, and walks to an item with the arrows. */
async function pick({ desktop }, path) {
  desktop.xdotool('key', 'F10');
  await until('a menu to drop', () =>
    desktop.xdotool('search', '--onlyvisible', '--classname', 'dots-and-boxes').includes('\n'),
  );
  desktop.xdotool('key', '--delay', 200, ...path.split(' '), 'Return');
}

test('the menu bar stays away until called, runs a command, and goes again', async ({
  desktop,
  launch,
}) => {
  const app = await launch(desktop.writeSave('game.dab', [3, 2], 'a1-b1'));
  const whole = await height(app);

  app.keys('Alt_L');
  await expect.poll(() => height(app)).toBeLessThan(whole);
  app.keys('Escape');
  await expect.poll(() => height(app)).toBe(whole);

  await pick(app, 'Right Up Up');
  await expect.poll(() => app.text('.toasts')).toBe('The game is copied');
  await expect.poll(() => height(app)).toBe(whole);
});

test('with the menu bar shown, a shortcut acts once, and not in a text field or under a dialog', async ({
  desktop,
  launch,
}) => {
  desktop.writeSettings({ showMenuBar: true });
  const app = await launch(desktop.writeSave('game.dab', [3, 2], 'a1-b1 b1-b2 a1-a2'));
  const moves = async () => (await app.invoke('query_game')).moves.length;
  app.keys('ctrl+z');
  await app.press('We all agree');
  await app.untilMoves(2);
  app.keys('ctrl+z ctrl+c');
  await app.untilMoves(1);
  await expect.poll(() => app.text('.toasts')).toBe('The game is copied');

  await app.press('Menu');
  await app.press('Paste a game');
  await app.find('textarea:focus');
  app.keys('ctrl+z ctrl+n ctrl+v');
  await expect
    .poll(() => app.run(() => document.querySelector('textarea').value))
    .toContain('3x2 a1-b1');
  expect(await moves()).toBe(1);

  app.keys('Escape');
  await expect.poll(() => app.dialog()).toBe('');
  await pick(app, 'Right Right Up');
  await expect.poll(async () => (await app.invoke('query_settings')).showCoins).toBe(true);
});

test('the window is refused what it has no use for', async ({ launch }) => {
  const app = await launch();
  for (const command of ['plugin:dialog|open', 'plugin:menu|new', 'plugin:window|minimize']) {
    expect((await app.invoke(command)).error).toMatch(/not allowed/);
  }
});

test('a window that is closed in full screen opens at its size from before', async ({ launch }) => {
  const first = await launch();
  const before = await height(first);
  first.keys('F11');
  await expect.poll(() => height(first)).toBeGreaterThan(before);
  await first.quit();
  const app = await launch();
  await expect.poll(() => height(app)).toBe(before);
});
