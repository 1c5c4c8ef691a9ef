import { mkdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { App, APP } from '../e2e/support/app.js';
import { Desktop } from '../e2e/support/desktop.js';
import { until } from '../e2e/support/processes.js';
import { shuffledLines } from './games.js';
import { Screen } from './screen.js';

const GAMES = 5000;
const PROFILE = 7;
const OPPONENTS = [{ name: 'Ben' }, { computer: 'casual' }, { computer: 'strong' }];
const SETTLE_MS = 1500;

/** Games an hour apart. The last is unfinished and between people, so it waits on the board. */
function stock(desktop) {
  desktop.writeProfile(PROFILE, 'Ada');
  desktop.writeSettings({ profile: PROFILE });
  const folder = join(desktop.appData, 'games');
  mkdirSync(folder);
  for (let id = 1; id <= GAMES; id++) {
    const age = GAMES - id;
    const save = {
      format: 'dots-and-boxes',
      version: 1,
      boxes: { columns: 5, rows: 5 },
      players: [{ name: 'Ada', profile: PROFILE }, OPPONENTS[age % OPPONENTS.length]],
      moves: [],
    };
    const [extension, moves] = age % 10 === 0 ? ['journal', 30] : ['finished', 60];
    const lines = [JSON.stringify({ journal: 1, save }), ...shuffledLines(5, id).slice(0, moves)];
    const path = join(folder, `${id}.${extension}`);
    writeFileSync(path, `${lines.join('\n')}\n`);
    const playedAt = new Date(Date.now() - age * 3_600_000);
    utimesSync(path, playedAt, playedAt);
  }
}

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

const openLibrary = {
  prepare: async () => {},
  input: 'key ctrl+l',
  shows: ['.pager', `Page 1 of`],
};

/** What to do first, the input that is timed, and a text that proves that it worked. */
const STEPS = {
  'Opening the library with no index': {
    ...openLibrary,
    prepare: ({ desktop }) => rmSync(join(desktop.appData, 'games/index.json'), { force: true }),
  },
  'Opening the library': openLibrary,
  'Turning a page': {
    async prepare(app) {
      app.keys('ctrl+l');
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
async function timeStep(desktop, screen, runs, { prepare, input, shows: [selector, text] }) {
  const times = [];
  let finished;
  while (times.length < runs) {
    const app = await App.launch(desktop);
    const hands = desktop.run('xdotool', ['-']);
    const area = watched(app.frame());
    const act = () => hands.write(`${input}\nmousemove 0 0\n`);
    await prepare(app);
    await sleep(SETTLE_MS / 2);
    if (finished) times.push(screen.time(act, () => screen.picture(area).equals(finished)));
    else act();
    await until(text, async () => (await app.text(selector)).includes(text));
    finished ??= await sleep(SETTLE_MS).then(() => screen.picture(area));
    await Promise.all([app.kill(), hands.stop()]);
  }
  return times;
}

async function timeLaunch(desktop, screen, runs) {
  const first = await App.launch(desktop);
  await first.untilMoves(30);
  await sleep(SETTLE_MS);
  const area = watched(first.frame());
  const finished = screen.picture(area);
  await first.kill();
  const times = [];
  while (times.length < runs) {
    await sleep(500);
    let app;
    const launch = () => (app = desktop.run(APP, []));
    times.push(screen.time(launch, () => screen.picture(area).equals(finished)));
    await app.stop();
  }
  return times;
}

/** On a desktop of its own, since the other parts want no games and no players. */
export async function timeLibrary(runs, report) {
  const desktop = await Desktop.start({ screen: '1920x1080' });
  try {
    const screen = new Screen(desktop);
    const among = `${GAMES.toLocaleString('en')} games`;
    stock(desktop);
    desktop.xdotool('mousemove', 0, 0);
    report(`Launch, ${among}`, await timeLaunch(desktop, screen, runs));
    for (const [what, step] of Object.entries(STEPS)) {
      report(`${what}, ${among}`, await timeStep(desktop, screen, runs, step));
    }
  } finally {
    await desktop.stop();
  }
}
