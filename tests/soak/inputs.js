import { mkdirSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../e2e/support/processes.js';
import { SCREENS } from '../e2e/support/screens.js';
import { Gestures, survey } from './gestures.js';
import { command, PROFILE, randomSetup } from './setups.js';
import { Watched } from './watch.js';

/** After this many inputs the run goes on from the next screen, so that it misses none. */
const STAY = 125;
const TRAIL = 12;
const SIDES = [1, 2, 2, 3, 3, 3, 4, 5, 5, 12, 40, 99];
const FINISHED = '2x2 a1-b1 b1-c1 a3-b3 b3-c3 a1-a2 a2-a3 c1-c2 c2-c3 b1-b2 a2-b2 b2-c2 b2-b3';

/** An input that misses a shrinking window must not close it or open the desktop's menu. */
function unbindWindowManager(desktop) {
  mkdirSync(desktop.path('config/openbox'), { recursive: true });
  writeFileSync(
    desktop.path('config/openbox/rc.xml'),
    '<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard/><mouse/></openbox_config>',
  );
  desktop.exec('openbox', ['--reconfigure']);
}

/** Cancels each native dialog as it appears, so that no random input reaches one. */
async function cancelDialogs(watched) {
  const { desktop, window } = watched.app;
  await until('a native dialog to close', async () => {
    const windows = desktop.exec('xprop', ['-root', '_NET_CLIENT_LIST']).match(/0x\w+/g);
    const dialog = windows.map(Number).find((id) => id !== Number(window));
    if (dialog) desktop.xdotool('windowactivate', dialog, 'sleep', 0.1, 'key', 'Escape');
    return !dialog && (await watched.check()).dialogs === 0;
  });
  desktop.xdotool('windowactivate', window);
}

async function look(watched) {
  for (;;) {
    const page = await watched.check(survey);
    if (page.dialogs === 0) return page;
    await cancelDialogs(watched);
  }
}

/** Starts a random game in English, and walks to a screen. */
async function visit(watched, dice, controls) {
  const { app } = watched;
  app.keys('Escape Escape');
  await sleep(300);
  await look(watched);
  const settings = await command(app, 'query_settings');
  await command(app, 'set_settings', {
    settings: { ...settings, language: null, classroom: false, textSize: 'normal' },
  });
  await command(app, 'paste_game', { text: FINISHED });
  const boxes = { columns: dice.pick(SIDES), rows: dice.pick(SIDES) };
  const setup = await randomSetup(app, dice, boxes);
  if (controls.includes('opponent')) setup.players[1].computer = 'casual';
  await command(app, 'reset_game', { setup });
  await watched.check();
  await app.page.navigate().refresh();
  await watched.check();
  for (const control of controls) await app.press(control);
}

export async function inputs({ desktop, dice, count = 10_000 }) {
  unbindWindowManager(desktop);
  desktop.writeProfile(PROFILE, 'Ada');
  const watched = await Watched.launch(desktop);
  const { app } = watched;
  const gestures = new Gestures(dice);
  const screens = Object.entries(SCREENS);
  const stay = Math.min(STAY, Math.floor(count / screens.length) || 1);
  const [visited, trail] = [new Set(), []];
  let [made, place, frame] = [0];
  try {
    for (; made < count; made++) {
      if (made % stay === 0) {
        const [name, controls] = screens[(made / stay) % screens.length];
        trail.push(`go to ${name}`);
        await visit(watched, dice, controls);
        visited.add(name);
      }
      const page = await look(watched);
      if (page.place !== place) [place, frame] = [page.place, app.frame()];
      const [name, gesture] = gestures.next({ ...page, id: app.window, frame });
      trail.push(`${name}: ${gesture.join(' ')}`);
      desktop.xdotool(...gesture);
    }
    await sleep(1000);
    await look(watched);
  } catch (cause) {
    throw new Error(`After ${made} inputs, the last:\n${trail.slice(-TRAIL).join('\n')}`, {
      cause,
    });
  }
  const reach = `${visited.size} of ${screens.length} screens, ${watched.commands.size} different commands`;
  return `${count} inputs, ${reach}.`;
}
