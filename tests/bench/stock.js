// Many games of one player, in the forms that the first release wrote and the app takes in.

import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shuffledLines } from './games.js';

const PROFILE = 7;
const OPPONENTS = [{ name: 'Ben' }, { computer: 'casual' }, { computer: 'strong' }];
const HOUR = 3_600_000;
export const MOVES_IF_UNFINISHED = 30;

export const inWords = (games) => `${games.toLocaleString('en')} games`;

/** An hour apart, from the latest. That one is unfinished and between people, so it waits. */
export function manyGames(count) {
  return Array.from({ length: count }, (_, age) => {
    const isFinished = age % 10 > 0;
    const save = {
      format: 'dots-and-boxes',
      version: 1,
      boxes: { columns: 5, rows: 5 },
      players: [{ name: 'Ada', profile: PROFILE }, OPPONENTS[age % OPPONENTS.length]],
      moves: shuffledLines(5, age + 1).slice(0, isFinished ? undefined : MOVES_IF_UNFINISHED),
    };
    return { key: age + 1, playedAt: Date.now() - age * HOUR, isFinished, save };
  });
}

export function writeFolder(desktop, games, { deleted = false } = {}) {
  desktop.writeProfile(PROFILE, 'Ada');
  desktop.writeSettings({ profile: PROFILE });
  mkdirSync(join(desktop.appData, 'games'));
  for (const [age, { key, playedAt, isFinished, save }] of games.entries()) {
    const heading = JSON.stringify({ journal: 1, key, save: { ...save, moves: [] } });
    const place = deleted ? 'deleted' : isFinished ? 'finished' : 'journal';
    const path = join(desktop.appData, `games/${games.length - age}.${place}`);
    writeFileSync(path, `${[heading, ...save.moves].join('\n')}\n`);
    utimesSync(path, playedAt / 1000, playedAt / 1000);
  }
}

/** Returns its path. */
export function writeBackup(desktop, games) {
  const heading = { format: 'dots-and-boxes-backup', version: 1, items: games.length };
  const items = games.map(({ key, playedAt, save }) => ({
    game: { key, playedAt, deleted: false, save },
  }));
  const path = desktop.path('all.dabbackup');
  writeFileSync(path, [heading, ...items].map((line) => `${JSON.stringify(line)}\n`).join(''));
  return path;
}
