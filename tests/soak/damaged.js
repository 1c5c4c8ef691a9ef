// A database that is damaged between two runs.

import { deepStrictEqual, match, ok } from 'node:assert';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { until } from '../e2e/support/processes.js';
import { DATABASE } from './disk.js';
import { Life } from './life.js';
import { lineName } from './notation.js';
import { Tally, takeTurns } from './rounds.js';
import { Trial } from './trial.js';

const PAGE = 4096;

/** The games and profiles of a model, in the form that `latestBackup` gives them. */
function asBackedUp({ games, profiles }) {
  const named = ([name, { lines, deleted }]) => [name, { moves: lines.map(lineName), deleted }];
  return { games: Object.fromEntries(Object.entries(games).map(named)), profiles };
}

function latestBackup(folder) {
  const names = readdirSync(join(folder, 'backups')).filter((name) => name.endsWith('.dabbackup'));
  const read = (name) =>
    readFileSync(join(folder, 'backups', name), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const [{ madeAt }, ...items] = names
    .map(read)
    .sort(([a], [b]) => a.madeAt - b.madeAt)
    .at(-1);
  const named = ({ save, deleted }) => [save.players[0].name, { moves: save.moves, deleted }];
  const games = Object.fromEntries(items.flatMap(({ game }) => (game ? [named(game)] : [])));
  const profiles = items.flatMap(({ profile }) => profile?.profile.name ?? []).sort();
  return { madeAt, contents: { games, profiles } };
}

export async function damaged({ desktop, dice, count = 30 }) {
  const trial = await Trial.begin(desktop, dice);
  const [folder, tally] = [desktop.appData, new Tally()];
  const path = join(folder, DATABASE);
  const isSetAside = (bytes) =>
    readdirSync(folder)
      .map((name) => join(folder, name, DATABASE))
      .some((aside) => existsSync(aside) && readFileSync(aside).equals(bytes));

  /** Quitting writes a backup. Returns every state from that one on. */
  async function playPastABackup() {
    await trial.play(2, 8);
    await trial.life.app.quit();
    const history = [trial.model];
    if (dice.chance(0.3)) return history;
    await trial.launch();
    for (let left = dice.between(0, 5); left > 0; left--) {
      await trial.act();
      history.push(trial.model);
    }
    return [...history, (await trial.killInDeed()).after];
  }

  const round = (harm) => async () => {
    const history = await playPastABackup();
    const { madeAt, contents } = latestBackup(folder);
    ok(
      history.some((state) => isDeepStrictEqual(asBackedUp(state), contents)),
      'The backup is stale.',
    );
    const bytes = harm(readFileSync(path));
    writeFileSync(path, bytes);
    if (dice.chance(0.4)) await trial.killInLaunch();

    trial.life = await Life.begin(desktop);
    const { found, problem } = await trial.life.read(trial.player.ids);
    // The harm fell on an unused page, or on one that the log has a later copy of.
    if (problem === null) return (trial.settleOn(found), tally.add('harmless'));
    deepStrictEqual(problem, { kind: 'dataLost', backupMadeAt: Math.floor(madeAt / 60_000) });
    deepStrictEqual(asBackedUp(found), contents);
    ok(bytes.length === 0 || isSetAside(bytes), 'The damaged file is gone.');
    match(await until('the notice', trial.life.app.dialog), /rebuilt from the automatic backup/);
    await trial.life.app.press('OK');
    await until('the notice to go', async () => !(await trial.life.app.dialog()));
    trial.states = [found];
    await trial.act(['new game']);
    tally.add('rebuilt from the latest backup');
  };

  const somePage = (bytes) => dice.between(1, bytes.length / PAGE - 1) * PAGE;
  await takeTurns(count, {
    'all overwritten': round((bytes) => bytes.fill('Dear Ben, ')),
    'cut short': round((bytes) => bytes.subarray(0, somePage(bytes))),
    'a page of zeros': round((bytes, start = somePage(bytes)) =>
      bytes.fill(0, start, start + PAGE),
    ),
    'no heading': round((bytes) => bytes.fill(0, 0, 100)),
    emptied: round(() => Buffer.alloc(0)),
  });
  return `${count} times damaged (${tally}).`;
}
