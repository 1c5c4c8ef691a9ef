import { setTimeout as sleep } from 'node:timers/promises';
import { App } from '../e2e/support/app.js';
import { memoryOf } from './memory.js';

const ROUNDS = 3;
const SETTLE_MS = 3000;
const BOXES = { columns: 5, rows: 5 };

const seat = (colour, computer) => ({ name: '', colour, computer });
const RAVENS = [seat('blue', 'expert'), seat('orange', 'expert')];
const PEOPLE = [seat('blue', null), seat('orange', null)];

/** The searches' tables fill in a game of the strongest player and in its review. */
export async function followTables({ desktop }) {
  const app = await App.launch(desktop);
  const program = desktop.xdotool('getwindowpid', app.window);
  const start = (players) =>
    app.invoke('reset_game', { setup: { boxes: BOXES, players, starter: 0 } });
  for (let round = 1; round <= ROUNDS; round++) {
    await start(RAVENS);
    let playing = 0;
    while ((await app.invoke('query_game')).status.turn !== null) {
      await app.invoke('skip_ahead');
      playing = Math.max(playing, memoryOf(program));
      await sleep(500);
    }
    await app.find('.finish');
    await app.press('Review');
    await app.find('.graph');
    let reviewing = 0;
    for (let second = 0; second < 15; second++) {
      await sleep(1000);
      reviewing = Math.max(reviewing, memoryOf(program));
    }
    await start(PEOPLE);
    await sleep(SETTLE_MS);
    console.log(
      `Memory, Raven's game ${round}: at most ${playing} MiB in it and ${reviewing} MiB in its ` +
        `review, and ${memoryOf(program)} MiB at the next board`,
    );
  }
}
