// Uses the app for long and hard. What each part demands is in docs/reliability.md.

import { parseArgs } from 'node:util';
import { Desktop } from '../e2e/support/desktop.js';
import { Dice } from './dice.js';
import { games } from './games.js';
import { inputs } from './inputs.js';
import { kills } from './kills.js';
import { network } from './network.js';
import { parsers } from './parsers.js';

/** Each part returns its report, and throws at a breach. */
const PARTS = { inputs, games, kills, parsers, network };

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
  const interrupt = () => desktop.stop().finally(() => process.exit(130));
  process.once('SIGINT', interrupt);
  try {
    const report = await PARTS[name]({ desktop, dice: new Dice(seed), seed, count });
    console.log(`${name}: passed in ${Math.round((Date.now() - began) / 1000)} s. ${report}`);
  } catch (error) {
    console.log(`${name}: FAILED with seed ${seed}.`, error);
    process.exitCode = 1;
  } finally {
    process.off('SIGINT', interrupt);
    await desktop.stop();
  }
}

let chosen;
try {
  chosen = readArguments();
} catch (error) {
  usage(error.message);
}
for (const name of chosen.parts) await runPart(name, chosen);
