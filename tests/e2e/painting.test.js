import { expect } from 'vitest';
import { Screen } from '../bench/screen.js';
import { middle } from './support/app.js';
import { test } from './support/fixtures.js';

/** Smoothed edges come out a little differently, depending on what is painted with them. */
const VISIBLY = 110;

const settle = (app) =>
  app.run(async () => {
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
    for (let frames = 0; frames < 4; frames++) await new Promise(requestAnimationFrame);
  });

/** How many of the board's pixels are unlike those of the same board, painted afresh. */
async function strayPixels(app) {
  const screen = new Screen(app.desktop);
  const { x, y, width, height } = await app.run(() =>
    document.querySelector('#board').getBoundingClientRect().toJSON(),
  );
  const frame = app.frame();
  const area = {
    x: Math.ceil(frame.x + x),
    y: Math.ceil(frame.y + y),
    width: Math.floor(width),
    height: Math.floor(height),
  };
  await settle(app);
  const before = screen.picture(area, 1);
  const dot = await app.onScreen([0, 0]);
  const ink = screen.pixel(dot);
  for (const visibility of ['hidden', '']) {
    await app.run((now) => (document.querySelector('#board').style.visibility = now), visibility);
    await settle(app);
    await expect.poll(() => screen.pixel(dot) === ink).toBe(visibility === '');
  }
  const after = screen.picture(area, 1);
  // Four bytes a pixel, of which the second is its green.
  return before.filter((value, at) => at % 4 === 1 && Math.abs(value - after[at]) > VISIBLY).length;
}

test.for([
  { lesson: 'The rules', line: 'a3-b3', replies: 3 },
  { lesson: 'The long chain rule', line: 'b1-c1', playsOutTo: 24 },
])('$line in “$lesson” leaves no hairline on the board', async (step, { desktop, launch }) => {
  desktop.writeSettings({ appearance: 'light', mute: true });
  const app = await launch();
  for (const control of ['Learn', 'Lessons', step.lesson, 'Next']) await app.press(control);
  await expect.poll(() => app.text('.note h2')).toBe('Step 2 of 3');
  await app.press('Next');
  await expect.poll(() => app.text('.note h2')).toBe('Step 3 of 3');
  const before = await app.moves();
  await app.click(middle(step.line));
  await app.untilMoves(step.playsOutTo ?? before + 1 + step.replies);
  expect(await strayPixels(app)).toBe(0);
});
