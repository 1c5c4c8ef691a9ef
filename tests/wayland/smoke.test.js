import { existsSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { App } from '../e2e/support/app.js';
import { Desktop } from '../e2e/support/desktop.js';
import { until } from '../e2e/support/processes.js';

/** Weston with no X server anywhere, so that nothing can fall back to one. */
async function startWeston() {
  const desktop = Desktop.bare();
  onTestFinished(() => desktop.stop());
  const screen = ['--backend=headless-backend.so', '--use-pixman', '--width=1400', '--height=1000'];
  desktop.run('weston', [...screen, '--socket=screen', '--idle-time=0', '--no-config']);
  await until('Weston', () => existsSync(desktop.path('run/screen')));
  desktop.env.WAYLAND_DISPLAY = 'screen';
  await desktop.startBus();
  return desktop;
}

test('under Wayland a game is painted, survives a kill, and is finished and reviewed', async () => {
  const desktop = await startWeston();
  const first = await App.drive(desktop, [desktop.writeSave('game.dab', [2, 1], '')]);
  const empty = await first.page.takeScreenshot();
  await first.play('a1-b1 a2-b2 a1-a2 b1-b2');
  await expect.poll(first.scores).toEqual([0, 1]);
  expect(await first.page.takeScreenshot()).not.toBe(empty);
  await first.driver.stop();

  const app = await App.drive(desktop);
  await app.untilMoves(4);
  await app.play('b1-c1 b2-c2 c1-c2');
  await expect.poll(app.status).toContain('Ben wins!');
  await app.press('Review');
  await expect.poll(() => app.text('.note')).toContain('Why Ada lost');
});
