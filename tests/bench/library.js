import { setTimeout as sleep } from 'node:timers/promises';
import { App, APP } from '../e2e/support/app.js';
import { until } from '../e2e/support/processes.js';
import { shuffledLines } from './games.js';
import { timeMoves } from './moves.js';
import { forgetDatabase, report } from './stage.js';
import { inWords, manyGames, MOVES_IF_UNFINISHED, writeFolder } from './stock.js';

const SETTLE_MS = 1500;
const MOST_IMPORTS = 3;

/** Puts the pointer on an element, with the button down. */
async function pressOn(app, selector) {
  const frame = app.frame();
  const [x, y] = await app.run(
    (element) => {
      element.scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2].map(Math.round);
    },
    await app.find(selector),
  );
  app.desktop.xdotool('mousemove', frame.x + x, frame.y + y, 'mousedown', 1);
}

/** What to do first, the input that is timed, and a text that proves that it worked. */
const STEPS = {
  'Opening the library': { input: 'key ctrl+l', shows: ['.pager', 'Page 1 of'] },
  'Turning a page': {
    async prepare(app) {
      app.keys('ctrl+l');
      await sleep(SETTLE_MS);
      await pressOn(app, '.pager [aria-label="Older games"]');
    },
    input: 'mouseup 1',
    shows: ['.pager', 'Page 2 of'],
  },
  'Opening a player’s page': {
    async prepare(app) {
      await app.press('Menu');
      await sleep(500);
      await pressOn(app, '[role=menuitem]:has(.lucide-users)');
    },
    input: 'mouseup 1',
    shows: ['tbody', 'Ben'],
  },
};

/** The upper part of the window, clear of the pointer and the scroll bar. */
function watched({ x, y, width }) {
  return { x: x + 20, y: y + 140, width: width - 60, height: 260 };
}

/** A first run, which is not timed, learns what the finished page looks like. */
async function timeStep({ desktop, screen, runs }, { prepare, input, shows: [selector, text] }) {
  const times = [];
  let finished;
  while (times.length < runs) {
    const app = await App.launch(desktop);
    const hands = desktop.run('xdotool', ['-']);
    const area = watched(app.frame());
    const act = () => hands.write(`${input}\nmousemove 0 0\n`);
    await prepare?.(app);
    await sleep(SETTLE_MS / 2);
    if (finished) times.push(screen.time(act, () => screen.picture(area).equals(finished)));
    else act();
    await until(text, async () => (await app.text(selector)).includes(text));
    finished ??= await sleep(SETTLE_MS).then(() => screen.picture(area));
    await Promise.all([app.kill(), hands.stop()]);
  }
  return times;
}

/** Returns a test of whether the board is on the screen. Quitting leaves a checkpoint and a backup. */
async function launchAndQuit({ desktop, screen }) {
  const app = await App.launch(desktop);
  await app.untilMoves(MOVES_IF_UNFINISHED);
  await sleep(SETTLE_MS);
  const area = watched(app.frame());
  const board = screen.picture(area);
  await app.quit();
  return () => screen.picture(area).equals(board);
}

async function timeLaunches({ desktop, screen }, runs, isShown, prepare) {
  const times = [];
  while (times.length < runs) {
    prepare?.(desktop);
    await sleep(500);
    let app;
    times.push(screen.time(() => (app = desktop.run(APP, [])), isShown));
    await app.stop();
  }
  return times;
}

export async function timeLibrary(stage) {
  const { desktop, runs, games } = stage;
  const among = inWords(games);
  writeFolder(desktop, manyGames(games));
  const isShown = await launchAndQuit(stage);
  const imports = await timeLaunches(stage, Math.min(runs, MOST_IMPORTS), isShown, forgetDatabase);
  report(`First launch, importing ${among}`, imports);
  await launchAndQuit(stage);
  report(`Launch, ${among}`, await timeLaunches(stage, runs, isShown));
  for (const [what, step] of Object.entries(STEPS))
    report(`${what}, ${among}`, await timeStep(stage, step));
  await timeMoves(stage, `6x6 dots, ${among}`, 5, shuffledLines(5));
}
