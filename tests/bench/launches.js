import { setTimeout as sleep } from 'node:timers/promises';
import { APP } from '../e2e/support/app.js';
import { shuffledLines } from './games.js';
import { survey } from './moves.js';
import { forgetGames, report } from './stage.js';

const allShown = (screen, places) => () =>
  places.every((place) => screen.pixel(place) === place.colour);

async function launching({ desktop, screen, runs }, what, files, places) {
  const times = [];
  while (times.length < runs) {
    forgetGames(desktop);
    await sleep(500);
    let app;
    times.push(screen.time(() => (app = desktop.run(APP, files)), allShown(screen, places)));
    await app.stop();
  }
  report(what, times);
}

async function opening({ desktop, screen, runs }, what, file, places) {
  const times = [];
  while (times.length < runs) {
    forgetGames(desktop);
    const app = desktop.run(APP, []);
    await sleep(2000);
    times.push(screen.time(() => desktop.run(APP, [file]), allShown(screen, places)));
    await app.stop();
  }
  report(what, times);
}

export async function timeLaunch(stage) {
  const places = await survey(
    stage,
    [],
    [
      [0, 0],
      [0.5, 0.5],
      [4, 4],
    ],
  );
  await launching(stage, 'Launch to playable board', [], places);
}

export async function timeFullGame(stage) {
  const file = stage.desktop.writeSave('full.dab', [99, 99], shuffledLines(99).join(' '));
  const places = await survey(
    stage,
    [file],
    [
      [0.5, 0.5],
      [20.5, 70.5],
      [98.5, 98.5],
    ],
  );
  await opening(stage, 'Opening 19,800 moves in the running app', file, places);
  await launching(stage, 'Launching with 19,800 moves', [file], places);
}
