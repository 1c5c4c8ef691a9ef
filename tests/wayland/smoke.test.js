import { existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { App } from '../e2e/support/app.js';
import { Desktop } from '../e2e/support/desktop.js';
import { until } from '../e2e/support/processes.js';

/** Weston with no X server anywhere, so that nothing can fall back to one. */
async function startWeston() {
  const desktop = Desktop.bare();
  onTestFinished(() => desktop.stop());
  const screen = ['--backend=headless-backend.so', '--use-pixman', '--width=1400', '--height=1000'];
  // With no clock and no fading in, only the app changes the screen.
  const config = desktop.path('weston.ini');
  writeFileSync(config, '[shell]\npanel-position=none\nstartup-animation=none\n');
  const options = [`--config=${config}`, '--idle-time=0', '--debug'];
  desktop.run('weston', [...screen, ...options, '--socket=screen']);
  await until('Weston', () => existsSync(desktop.path('run/screen')));
  desktop.env.WAYLAND_DISPLAY = 'screen';
  await desktop.startBus();
  return desktop;
}

/** Weston's own picture of its screen, which it gives only with --debug. */
function screenOf(desktop) {
  const cwd = mkdtempSync(desktop.path('shot-'));
  desktop.exec('weston-screenshooter', [], { cwd, timeout: 20_000 });
  return readFileSync(join(cwd, readdirSync(cwd)[0]), 'base64');
}

test('under Wayland a game is painted, survives a kill, and is finished and reviewed', async () => {
  const desktop = await startWeston();
  const first = await App.drive(desktop, [desktop.writeSave('game.dab', [2, 1], '')]);
  const empty = screenOf(desktop);
  await first.play('a1-b1 a2-b2 a1-a2 b1-b2');
  await expect.poll(first.scores).toEqual([0, 1]);
  await expect.poll(() => screenOf(desktop) !== empty).toBe(true);
  await first.driver.stop();

  const app = await App.drive(desktop);
  await app.untilMoves(4);
  await app.play('b1-c1 b2-c2 c1-c2');
  await expect.poll(app.status).toContain('Ben wins!');
  await app.press('Review');
  await expect.poll(() => app.text('.note')).toContain('Why Ada lost');
});
