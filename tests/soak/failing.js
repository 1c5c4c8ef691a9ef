// A disk that takes no writes for a while: full, or read-only.

import { takeTurns } from './rounds.js';
import { Trial } from './trial.js';

async function failingDisk({ desktop, disk, dice, count = 40 }, { fail, mend }) {
  disk.mount();
  const trial = await Trial.begin(desktop, dice);
  let unsaved = 0;

  async function playOnIt() {
    unsaved += await trial.play(4, 16);
    await trial.checkRunning();
  }

  /** After a quit the database has no log, whose room it could otherwise use again. */
  async function launchOnIt() {
    await trial.play(0, 4);
    await (dice.chance(0.5) ? trial.life.app.quit() : trial.life.kill());
    fail();
    if (dice.chance(0.3)) await trial.killInLaunch();
    await trial.launch();
    await playOnIt();
  }

  async function failInPlay() {
    await trial.act(undefined, fail);
    await playOnIt();
  }

  async function mendThenKill() {
    mend();
    // A deed makes the app try the disk at once, so this kill can fall in the catching up.
    if (dice.chance(0.7)) await trial.untilSaved();
    await trial.killInDeed();
    await trial.launch();
  }

  async function killThenMend() {
    await trial.killInDeed();
    await trial.launch();
    await playOnIt();
    mend();
    await trial.untilSaved();
    await trial.life.kill();
    await trial.launch();
  }

  await takeTurns(count, {
    'at launch, mended': () => launchOnIt().then(mendThenKill),
    'in play, mended': () => failInPlay().then(mendThenKill),
    'at launch, killed': () => launchOnIt().then(killThenMend),
    'in play, killed': () => failInPlay().then(killThenMend),
  });
  if (unsaved === 0) throw new Error('The app never met the fault. Raise the count.');
  return `${count} faults, with ${unsaved} changes under “Not saved”. ${trial}`;
}

export function full(tools) {
  const { disk, dice } = tools;
  const fail = () => disk.fill(dice.pick([0, 0, 4096, 40_000]));
  return failingDisk(tools, { fail, mend: disk.makeRoom });
}

export const readOnly = (tools) =>
  failingDisk(tools, { fail: tools.disk.protect, mend: tools.disk.unprotect });
