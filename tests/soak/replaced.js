// What sync tools and cleaners do to the files of a running app.

import { copyFileSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '../e2e/support/processes.js';
import { DATABASE } from './disk.js';
import { takeTurns } from './rounds.js';
import { Trial } from './trial.js';

function replaceByCopy(path) {
  copyFileSync(path, `${path}.copy`);
  renameSync(`${path}.copy`, path);
}

/** A copy that is made while the app writes is torn, and so is no copy of its file. */
async function whileStopped(pid, act) {
  const isStopped = (thread) =>
    /^State:\s+T/m.test(readFileSync(`/proc/${pid}/task/${thread}/status`, 'utf8'));
  process.kill(pid, 'SIGSTOP');
  try {
    await until('the app to stop', () => readdirSync(`/proc/${pid}/task`).every(isStopped));
    act();
  } finally {
    process.kill(pid, 'SIGCONT');
  }
}

export async function replaced({ desktop, dice, count = 50 }) {
  const trial = await Trial.begin(desktop, dice);
  const files = ['', '-wal', '-shm'].map((ending) => join(desktop.appData, DATABASE + ending));
  const remove = (path) => rmSync(path, { recursive: true, force: true });

  /** A deleted file is only in the app's memory until the app has noticed, which a deed ensures. */
  const round = (fewestDeeds, meddle) => async () => {
    await trial.play(0, 4);
    await trial.act(undefined, () => whileStopped(trial.life.pid, meddle));
    await trial.play(fewestDeeds, 3);
    await trial.killInDeed();
    await trial.launch();
  };

  await takeTurns(count, {
    'all replaced': round(0, () => files.filter(existsSync).forEach(replaceByCopy)),
    'all deleted': round(1, () => files.forEach(remove)),
    'one replaced': round(0, () => replaceByCopy(dice.pick(files.filter(existsSync)))),
    'one deleted': round(1, () => remove(dice.pick(files))),
    'the folder deleted': round(1, () => remove(desktop.appData)),
  });
  return `${count} times replaced or deleted, and then killed. ${trial}`;
}
