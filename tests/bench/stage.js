import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Desktop } from '../e2e/support/desktop.js';
import { Screen } from './screen.js';

const DATABASE = /^(library\.sqlite|backups|in-use)/;

/** Runs a part on a desktop of its own, which no other part has left games or players on. */
export async function onStage(part, options) {
  const desktop = await Desktop.start({ screen: '1920x1080' });
  try {
    desktop.xdotool('mousemove', 0, 0);
    await part({ desktop, screen: new Screen(desktop), ...options });
  } finally {
    await desktop.stop();
  }
}

export function report(what, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(1);
  console.log(
    `${what}: median ${at(0.5)} ms, 90th percentile ${at(0.9)} ms (${times.length} runs)`,
  );
}

/** The web view's caches, which are in the same folder, stay. */
export function forgetDatabase({ appData }) {
  for (const name of existsSync(appData) ? readdirSync(appData) : [])
    if (DATABASE.test(name)) rmSync(join(appData, name), { recursive: true });
}

/** With the first release's files, so that it can be measured too. */
export function forgetGames(desktop) {
  forgetDatabase(desktop);
  rmSync(join(desktop.appData, 'games'), { recursive: true, force: true });
}
