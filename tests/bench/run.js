// Times the app from real X input to real pixels. The method is in docs/performance.md.

import { parseArgs } from 'node:util';
import { shuffledLines } from './games.js';
import { watchIdle } from './idle.js';
import { timeFullGame, timeLaunch } from './launches.js';
import { timeLibrary } from './library.js';
import { timeMoves } from './moves.js';
import { compareMemory } from './ready.js';
import { timeRestores } from './restore.js';
import { onStage } from './stage.js';
import { followTables } from './thinking.js';

const PARTS = {
  small: (stage) => timeMoves(stage, '6x6 dots', 5, shuffledLines(5)),
  big: (stage) => timeMoves(stage, '100x100 dots, nearly full', 99, shuffledLines(99)),
  launch: timeLaunch,
  open: timeFullGame,
  idle: watchIdle,
  library: timeLibrary,
  restore: timeRestores,
  memory: compareMemory,
  tables: followTables,
};

const options = {
  runs: { type: 'string', default: '9' },
  games: { type: 'string', default: '20000' },
};
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [runs, games] = [Number(values.runs), Number(values.games)];
const parts = positionals.length > 0 ? positionals : Object.keys(PARTS);
if (!(runs >= 1 && games >= 100 && parts.every((name) => Object.hasOwn(PARTS, name)))) {
  const names = Object.keys(PARTS).join('|');
  console.error(`Usage: npm run bench -- [${names}]... [--runs N] [--games N, from 100]`);
  process.exit(2);
}

for (const name of parts) {
  await onStage(PARTS[name], { runs, games }).catch((error) => {
    console.log(`${name}: FAILED.`, error);
    process.exitCode = 1;
  });
}
