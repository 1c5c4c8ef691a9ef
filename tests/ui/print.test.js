import { expect, test } from 'vitest';
import { choices, drawSeed } from '../../ui/print/choices.svelte';
import { jobFor } from '../../ui/print/job';

function jobWith(chosen) {
  Object.assign(choices, { paper: 'a4', ...chosen });
  return jobFor(null, []);
}

test.each([
  ['easy', null, 'Dots and Boxes · Set 2 · Easy · Every idea'],
  ['hard', 'sacrifice', 'Dots and Boxes · Set 2 · Hard · Sacrifice'],
  [null, null, 'Dots and Boxes · Set 2 · Mixed · Every idea'],
])('the foot of %s puzzles on %s names their set', (difficulty, theme, footer) => {
  expect(jobWith({ kind: 'puzzles', set: 2, difficulty, theme }).words.footer).toBe(footer);
});

test('random starts keep their seed until another is drawn', () => {
  const seed = () => jobWith({ kind: 'grids', start: 'random' }).subject.seed;
  drawSeed();
  const first = seed();
  expect(seed()).toBe(first);
  drawSeed();
  expect(seed()).not.toBe(first);
});
