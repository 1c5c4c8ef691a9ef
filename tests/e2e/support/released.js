// What release 7b80f43 left on a family's computer, and what it said about that.

import { cpSync, readFileSync, readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const FROZEN = fileURLToPath(new URL('../../saves/7b80f43', import.meta.url));
const FROZEN_HOME = '/home/family';
const SAVED_FILE = 'Ada beats Ben.dab';
/** The release kept the game on the board out of its index, so only this file's time dates it. */
const ON_THE_BOARD = 'games/12.journal';

const readMoved = (path, { home }) =>
  readFileSync(join(FROZEN, path), 'utf8').replaceAll(FROZEN_HOME, home);

/** That release rated a player below Snail for one loss to Cat, so only a chart's length is compared. */
const parse = (text) =>
  JSON.parse(text, (key, value) => (key === 'strength' ? value.length : value));

export const releasedAnswers = (desktop) => parse(readMoved('answers.json', desktop));

/** Returns the text of each file in a folder, by its path there. */
export function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

/** As a plain copy would, it dates the files from now. */
export function copyReleasedFolder(desktop) {
  cpSync(join(FROZEN, SAVED_FILE), desktop.path(SAVED_FILE));
  cpSync(join(FROZEN, 'app-data'), desktop.appData, { recursive: true });
  for (const path of Object.keys(filesIn(desktop.appData)))
    writeFileSync(join(desktop.appData, path), readMoved(join('app-data', path), desktop));
  const seconds = releasedAnswers(desktop).games[0].playedAt * 60;
  utimesSync(join(desktop.appData, ON_THE_BOARD), seconds, seconds);
}

/** Runs in the page. The commands and their arguments are all those of the release. */
async function ask() {
  const { invoke } = window.__TAURI_INTERNALS__;
  const list = async (section, profile = null) =>
    (await invoke('list_games', { query: { section, profile, page: 0 } })).games;
  const dates = async (...query) => (await list(...query)).map(({ playedAt }) => playedAt);
  const name = ({ column, row, direction }) => `${column},${row} ${direction}`;
  const brief = (moves) => moves.map(({ player, line }) => `${player}: ${name(line)}`).join('; ');
  const withoutId = ({ playedAt, contents }) => ({
    playedAt,
    ...contents,
    moves: brief(contents.moves),
  });
  async function solved(profile) {
    const today = { year: 2026, month: 12, day: 1 };
    const { lessons, puzzles } = await invoke('list_exercises', { profile, today });
    const steps = ({ id, solved }) => solved.flatMap((is, step) => (is ? `${id} ${step}` : []));
    const ids = puzzles.filter((puzzle) => puzzle.solved).map(({ id }) => id);
    return [...lessons.flatMap(steps), ...ids].sort();
  }

  const profiles = [];
  for (const { id, persona } of await invoke('list_profiles')) {
    const career = await invoke('query_career', { id });
    profiles.push({ id, persona, career, solved: await solved(id), games: await dates('all', id) });
  }
  const { setup, moves, status } = await invoke('query_game');
  const { scores, turn, takeBacks, canUndo, canRedo, problem, autosaveError } = status;
  return JSON.stringify({
    games: (await list('all')).map(withoutId),
    deleted: (await list('deleted')).map(withoutId),
    unfinished: await dates('unfinished'),
    finished: await dates('finished'),
    profiles,
    solvedByGuests: await solved(null),
    settings: await invoke('query_settings'),
    recent: await invoke('list_recent'),
    board: {
      setup,
      moves: brief(moves),
      status: { scores, turn, takeBacks, canUndo, canRedo, problem, autosaveError },
    },
  });
}

/** All that an app has kept. `answers.json` is what the released one said to this. */
export const askAboutEverything = async (app) => parse(await app.run(ask));
