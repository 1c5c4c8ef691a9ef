// Times the app from real X input to real pixels. The method is in docs/performance.md.

import { existsSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { App, APP, middle } from '../e2e/support/app.js';
import { Desktop } from '../e2e/support/desktop.js';
import { shuffledLines } from './games.js';
import { timeLibrary } from './library.js';
import { memoryOf } from './memory.js';
import { Screen } from './screen.js';

const KSQUARES = '/usr/games/ksquares';
const MOVES = 59;
const RUNS = 9;

const desktop = await Desktop.start({ screen: '1920x1080' });
const screen = new Screen(desktop);
const big = shuffledLines(99);
const fullGame = desktop.writeSave('full.dab', [99, 99], big.join(' '));

function report(what, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(1);
  console.log(
    `${what}: median ${at(0.5)} ms, 90th percentile ${at(0.9)} ms (${times.length} runs)`,
  );
}

function forgetGames() {
  rmSync(`${desktop.appData}/games`, { recursive: true, force: true });
}

/** Where points of a game's board are on the screen, and their colours once it is drawn. */
async function survey(files, points) {
  forgetGames();
  const app = await App.launch(desktop, files);
  await sleep(2000);
  const places = [];
  for (const point of points) {
    const place = await app.onScreen(point);
    places.push({ ...place, colour: screen.pixel(place) });
  }
  await app.kill();
  forgetGames();
  await sleep(300);
  return places;
}

const allShown = (places) => () => places.every((place) => screen.pixel(place) === place.colour);

async function pointerToPixel(what, boxes, lines) {
  const timed = lines.slice(-MOVES - 1, -1);
  const file = desktop.writeSave('game.dab', [boxes, boxes], lines.slice(0, -MOVES - 1).join(' '));
  const places = await survey([file], timed.map(middle));
  const app = desktop.run(APP, [file]);
  const mouse = desktop.run('xdotool', ['-']);
  await sleep(3000);
  const times = [];
  for (const place of places) {
    mouse.write(`mousemove ${place.x} ${place.y}\nmousedown 1\n`);
    // The preview is up and the last animation is over; the random part avoids locking to frames.
    await sleep(500 + Math.random() * 17);
    const before = screen.patch(place);
    times.push(
      screen.time(
        () => mouse.write('mouseup 1\n'),
        () => screen.patch(place) !== before,
      ),
    );
    await sleep(50);
  }
  report(`Pointer up to painted line, ${what}`, times);
  console.log(`Memory, ${what}: ${memoryOf(app.pid)} MiB`);
  desktop.xdotool('mousemove', 0, 0);
  await Promise.all([app.stop(), mouse.stop()]);
}

async function launching(what, files, places) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    let app;
    times.push(screen.time(() => (app = desktop.run(APP, files)), allShown(places)));
    await app.stop();
    forgetGames();
    await sleep(500);
  }
  report(what, times);
}

async function opening(what, file, places) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const app = desktop.run(APP, []);
    await sleep(2000);
    times.push(screen.time(() => desktop.run(APP, [file]), allShown(places)));
    await app.stop();
    forgetGames();
  }
  report(what, times);
}

const PARTS = {
  small: () => pointerToPixel('6x6 dots', 5, shuffledLines(5)),
  big: () => pointerToPixel('100x100 dots, nearly full', 99, big),
  async launch() {
    await launching(
      'Launch to playable board',
      [],
      await survey(
        [],
        [
          [0, 0],
          [0.5, 0.5],
          [4, 4],
        ],
      ),
    );
  },
  async open() {
    const places = await survey(
      [fullGame],
      [
        [0.5, 0.5],
        [20.5, 70.5],
        [98.5, 98.5],
      ],
    );
    await opening('Opening 19,800 moves in the running app', fullGame, places);
    await launching('Launching with 19,800 moves', [fullGame], places);
  },
  library: () => timeLibrary(RUNS, report),
  async ksquares() {
    if (!existsSync(KSQUARES)) return console.log('Install ksquares to compare its memory.');
    const rival = desktop.run(KSQUARES, []);
    await sleep(5000);
    console.log(`Memory, KSquares: ${memoryOf(rival.pid)} MiB`);
  },
};

try {
  desktop.xdotool('mousemove', 0, 0);
  const chosen = process.argv.slice(2);
  for (const part of chosen.length > 0 ? chosen : Object.keys(PARTS)) await PARTS[part]();
} finally {
  await desktop.stop();
}
