import { setTimeout as sleep } from 'node:timers/promises';
import { App, APP, middle } from '../e2e/support/app.js';
import { memoryOf } from './memory.js';
import { report } from './stage.js';

const MOVES = 59;

/** Where points of a game's board are on the screen, and their colours once it is drawn. */
export async function survey({ desktop, screen }, files, points) {
  const app = await App.launch(desktop, files);
  await sleep(2000);
  const places = [];
  for (const point of points) {
    const place = await app.onScreen(point);
    places.push({ ...place, colour: screen.pixel(place) });
  }
  await app.kill();
  await sleep(300);
  return places;
}

export async function timeMoves(stage, what, boxes, lines) {
  const { desktop, screen } = stage;
  const timed = lines.slice(-MOVES - 1, -1);
  const file = desktop.writeSave('game.dab', [boxes, boxes], lines.slice(0, -MOVES - 1).join(' '));
  const places = await survey(stage, [file], timed.map(middle));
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
