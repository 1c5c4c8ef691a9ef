// The first launch on a folder of the first release, which kept a file for each game.

import { deepStrictEqual } from 'node:assert';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { APP } from '../e2e/support/app.js';
import { until } from '../e2e/support/processes.js';
import { BOXES, free, setupFor } from './deeds.js';
import { CannotMount, DATABASE } from './disk.js';
import { lineName } from './notation.js';
import { Player } from './player.js';
import { Tally, takeTurns } from './rounds.js';
import { Trial } from './trial.js';

const GAMES = 600;
const PROFILES = ['Ada', 'Ben'];

/** Returns the files of a released folder by their paths, and the model of what they hold. */
function releasedFolder({ dice, freshName }) {
  const [files, model] = [{}, { games: {}, profiles: PROFILES }];
  for (const [id, name] of PROFILES.entries())
    files[`profiles/${id + 1}.json`] = JSON.stringify({ name, colour: 'green', symbol: '' });
  for (let number = 1; number <= GAMES; number++) {
    const game = { lines: [], deleted: number % 10 === 5 };
    model.games[(model.board = freshName())] = game;
    for (let left = dice.between(1, number === GAMES ? 6 : 12); left > 0; left--)
      game.lines.push(dice.pick(free(model)));
    const { players } = setupFor(model.board);
    const save = { format: 'dots-and-boxes', version: 1, boxes: BOXES, players, moves: [] };
    const lines = [JSON.stringify({ journal: 1, key: number, save }), ...game.lines.map(lineName)];
    const place = game.deleted ? 'deleted' : free(model).length > 0 ? 'journal' : 'finished';
    files[`games/${number}.${place}`] = `${lines.join('\n')}\n`;
  }
  return { files, model };
}

export async function firstImport({ desktop, disk, dice, count = 30 }) {
  const trial = new Trial(desktop, new Player(dice));
  const { files, model } = releasedFolder(trial.player);
  const at = (path) => join(desktop.appData, path);
  const tally = new Tally();

  function layOut() {
    for (const name of readdirSync(at(''))) rmSync(at(name), { recursive: true, maxRetries: 5 });
    for (const folder of ['games', 'profiles']) mkdirSync(at(folder));
    for (const [path, text] of Object.entries(files)) writeFileSync(at(path), text);
    trial.states = [model];
  }

  /** The import begins with the database's file, and ends before the board's game is locked. */
  async function killImport(wait) {
    const app = desktop.run(APP, []);
    await until('the import to begin', () => existsSync(at(DATABASE)));
    const began = performance.now();
    await wait();
    await app.stop();
    return { took: performance.now() - began, wasOver: existsSync(at('in-use')) };
  }

  const round = (fail, mend) => async () => {
    layOut();
    await fail();
    await trial.launch();
    tally.add('changes under “Not saved”', await trial.play(2, 8));
    mend?.();
    if (dice.chance(0.7)) await trial.untilSaved();
    await trial.killInDeed();
    await trial.launch();
    await trial.life.kill();
    for (const [path, text] of Object.entries(files))
      deepStrictEqual(readFileSync(at(path), 'utf8'), text);
  };

  let skipped = '';
  try {
    disk.mount();
  } catch (error) {
    if (!(error instanceof CannotMount)) throw error;
    skipped = ` The full and read-only disks were skipped. ${error.message}`;
  }
  layOut();
  const { took } = await killImport(() => until('the import', () => existsSync(at('in-use'))));
  const { size } = statSync(at(`${DATABASE}-wal`));

  const killed = round(async () => {
    const { wasOver } = await killImport(() => sleep(dice.share() * took));
    tally.add(wasOver ? 'kills just after the import' : 'kills within it');
  });
  const onFailingDisks = {
    full: round(() => disk.fill(Math.floor(dice.share() * size)), disk.makeRoom),
    'read-only': round(disk.protect, disk.unprotect),
  };
  await takeTurns(count, { killed, ...(skipped ? {} : onFailingDisks) });
  return `${count} imports of ${GAMES} games (${tally}). All came in once.${skipped}`;
}
