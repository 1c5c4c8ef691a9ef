// Uses the app for long and hard. What each part demands is in docs/reliability.md.

import { parseArgs } from 'node:util';
import { Desktop } from '../e2e/support/desktop.js';
import { damaged } from './damaged.js';
import { Dice } from './dice.js';
import { CannotMount, Disk } from './disk.js';
import { full, readOnly } from './failing.js';
import { games } from './games.js';
import { firstImport } from './import.js';
import { inputs } from './inputs.js';
import { kills } from './kills.js';
import { network } from './network.js';
import { parsers } from './parsers.js';
import { replaced } from './replaced.js';
import { twoInstances } from './two.js';

/** Each part returns its report, and throws at a breach. */
const PARTS = {
  inputs,
  games,
  kills,
  full,
  'read-only': readOnly,
  replaced,
  'two-instances': twoInstances,
  import: firstImport,
  damaged,
  parsers,
  network,
};

function usage(fault) {
  const parts = Object.keys(PARTS).join('|');
  console.error(`${fault}\nUsage: npm run soak -- [${parts}]... [--seed N] [--count N]`);
  process.exit(2);
}

function readArguments() {
  const options = { seed: { type: 'string', default: '1' }, count: { type: 'string' } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown) throw new Error(`There is no part called ${unknown}.`);
  const numbers = Object.entries(values).map(([name, text]) => {
    if (!/^[1-9]\d{0,8}$/.test(text)) throw new Error(`--${name} takes a whole number from 1.`);
    return [name, Number(text)];
  });
  const parts = positionals.length > 0 ? positionals : Object.keys(PARTS);
  return { parts, ...Object.fromEntries(numbers) };
}

async function runPart(name, { seed, count }) {
  const began = Date.now();
  const desktop = await Desktop.start();
  const disk = new Disk(desktop.appData);
  const desktops = [desktop];
  async function anotherDesktop() {
    desktops.unshift(await Desktop.start());
    return desktops[0];
  }
  async function clearUp() {
    disk.unmount();
    for (const each of desktops) await each.stop();
  }
  const interrupt = () => clearUp().finally(() => process.exit(130));
  process.once('SIGINT', interrupt);
  try {
    const report = await PARTS[name]({
      desktop,
      anotherDesktop,
      disk,
      dice: new Dice(seed),
      seed,
      count,
    });
    console.log(`${name}: passed in ${Math.round((Date.now() - began) / 1000)} s. ${report}`);
  } catch (error) {
    if (error instanceof CannotMount) return console.log(`${name}: skipped. ${error.message}`);
    console.log(`${name}: FAILED with seed ${seed}.`, error);
    process.exitCode = 1;
  } finally {
    process.off('SIGINT', interrupt);
    await clearUp();
  }
}

let chosen;
try {
  chosen = readArguments();
} catch (error) {
  usage(error.message);
}
for (const name of chosen.parts) await runPart(name, chosen);
