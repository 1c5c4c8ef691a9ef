import { memoryOf } from '../bench/memory.js';
import { centreOf, freeLines } from '../e2e/support/app.js';
import { until } from '../e2e/support/processes.js';
import { command, PROFILE, randomSetup } from './setups.js';
import { Watched } from './watch.js';

const ALLOWED_GROWTH = 0.05;
/** One game in so many stays until its closing card, and is then reviewed. */
const REVIEW_EVERY = 10;

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** A line that closes a box if the rules demand one, or else any. */
function chooseLine(dice, state) {
  const free = freeLines(state).map(centreOf);
  const { boxes, variant } = state.setup;
  const boxesBeside = ([x, y]) =>
    [-0.5, 0.5]
      .map((step) => (x % 1 ? [x, y + step] : [x + step, y]))
      .filter(([x, y]) => x > 0 && y > 0 && x < boxes.columns && y < boxes.rows);
  const freeSides = ([x, y]) => free.filter(([a, b]) => Math.hypot(a - x, b - y) === 0.5).length;
  const closing = free.filter((line) => boxesBeside(line).some((box) => freeSides(box) === 1));
  return dice.pick(variant.mustTake && closing.length > 0 ? closing : free);
}

/** People click their lines, and computers are hurried. Returns the number of moves. */
async function playOut(app, dice) {
  for (;;) {
    const state = await command(app, 'query_game');
    const { setup, moves, status } = state;
    await until('the board', async () => (await app.moves()) >= moves.length);
    if (status.turn === null) return moves.length;
    if (setup.players[status.turn].computer) await command(app, 'skip_ahead');
    else await app.click(chooseLine(dice, state));
    await until(
      `move ${moves.length + 1} of ${JSON.stringify(setup)}`,
      async () => (await app.moves()) > moves.length,
    );
  }
}

async function review(app) {
  await app.find('.finish');
  await app.press('Review');
  await app.find('.graph');
}

export async function games({ desktop, dice, count = 200 }) {
  desktop.writeProfile(PROFILE, 'Ada');
  const watched = await Watched.launch(desktop);
  const { app } = watched;
  const pid = desktop.xdotool('getwindowpid', app.window);
  const memory = [];
  let moves = 0;
  for (let game = 1; game <= count; game++) {
    const boxes = { columns: dice.between(2, 4), rows: dice.between(2, 3) };
    const setup = await randomSetup(app, dice, boxes);
    await command(app, 'reset_game', { setup });
    await until('the game', () => app.run(() => !document.querySelector('header .back')));
    await watched.check();
    moves += await playOut(app, dice);
    await watched.check();
    if (game % REVIEW_EVERY === 0 && setup.players.length === 2) await review(app);
    memory.push(memoryOf(pid));
  }
  await watched.check();

  const quarter = (index) =>
    median(memory.slice(Math.floor((index * count) / 4), Math.ceil(((index + 1) * count) / 4)));
  const quarters = [0, 1, 2, 3].map(quarter);
  const report = `${count} games, ${moves} moves. Memory by quarter: ${quarters.join(', ')} MiB.`;
  if (quarters[3] > quarters[1] * (1 + ALLOWED_GROWTH)) throw new Error(`It grew. ${report}`);
  return report;
}
