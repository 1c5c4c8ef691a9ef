// What Orca itself says. One file, since a user can run only one Orca at a time.

import { expect } from 'vitest';
import { test } from '../e2e/support/fixtures.js';
import { Orca } from './support/orca.js';

/** Presses keys, and waits until Orca has said all of these. */
const listening =
  (app, orca) =>
  async (keys, ...words) => {
    orca.forget();
    app.keys(keys);
    for (const each of words) await expect.poll(orca.heard).toMatch(each);
    return orca.untilQuiet();
  };

/** Presses Tab until Orca names this control. */
async function tabTo(press, name) {
  for (let tries = 0; tries < 40; tries++) {
    if ((await press('Tab', /\S/)).includes(name)) return;
  }
  throw new Error(`Orca never said ${name}`);
}

const typing = (line) =>
  `${[...line].map((key) => (key === '-' ? 'minus' : key)).join(' ')} Return`;

test('a game is played by ear', async ({ desktop, launch }) => {
  const orca = await Orca.start(desktop);
  const app = await launch(desktop.writeSave('game.dab', [2, 1], 'a1-b1 a2-b2 a1-a2'));
  const press = listening(app, orca);

  await tabTo(press, 'Board, 3 × 2 dots');
  await press('Right', /b1\. Free to c1 and b2/);
  await press('alt+b', /Ada 0 and Ben 0/);
  await press('alt+t', /entry/);
  await press(typing('b1-b2'), /Ben drew b1-b2.*Ada 0 and Ben 1/);
  await press(typing('b1-c1'), /Ben drew b1-c1.*Ada’s turn/);
  await press(typing('b2-c2'), /Ada drew b2-c2.*Ben’s turn/);
  await press(typing('c1-c2'), /Ben wins!/);
});

test('a lesson is found and finished by ear', async ({ desktop, launch }) => {
  const orca = await Orca.start(desktop);
  const app = await launch(desktop.writeSave('game.dab', [2, 1], 'a1-b1'));
  const press = listening(app, orca);

  await tabTo(press, 'Learn');
  await press('Return', /Learn/);
  await tabTo(press, 'The journey page tab');
  await press('Right', /Lessons page tab/);
  await tabTo(press, 'The double-deal');
  await press('Return', /Step 1 of 3.*Marked boxes: b1 and c1/);
  await tabTo(press, 'Hint');
  await press('Return', /Leave the last 2 boxes/);
  await tabTo(press, 'Show the line');
  const [, line] = /Marked line: (\S+?)\./.exec(await press('Return', /Marked line/));
  await tabTo(press, 'Board');
  await press('alt+t', /entry/);
  await press(typing(line), /Well done!/, /Computer drew/);
});
