import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { App } from '../e2e/support/app.js';
import { withDescendants } from './memory.js';

/** Longer than any animation, and than the first automatic backup. */
const SETTLE_MS = 7000;
const WATCH_MS = 10_000;
const MS_PER_TICK = 10;

const SCREENS = {
  'the first board': [],
  'a game against the computer': ['Play the computer'],
  Learn: ['Learn'],
};

function processorMs(program) {
  const ticks = withDescendants(program).flatMap((pid) => {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').pop().split(' ');
    const [user, system] = fields.slice(11);
    return [Number(user), Number(system)];
  });
  return MS_PER_TICK * ticks.reduce((sum, count) => sum + count, 0);
}

export async function watchIdle({ desktop }) {
  const app = await App.launch(desktop);
  const program = desktop.xdotool('getwindowpid', app.window);
  for (const [name, controls] of Object.entries(SCREENS)) {
    await app.pressAll(...controls);
    await sleep(SETTLE_MS);
    const before = processorMs(program);
    await sleep(WATCH_MS);
    console.log(`Processor time in 10 idle seconds, ${name}: ${processorMs(program) - before} ms`);
  }
}
