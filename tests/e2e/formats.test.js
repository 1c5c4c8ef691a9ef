import { readFileSync, writeFileSync } from 'node:fs';
import { expect } from 'vitest';
import { APP } from './support/app.js';
import { test } from './support/fixtures.js';

const GOLEM = '[Size "3"]\n[Yellow "Ada"]\n[Red "Ben"]\n;b[haa];r[hba];b[vaa];r[vabhcc]\n';
const DIAGRAM = '+-+-+ +\n|b|\n+-+ + +\n|     |\n+ + +-+\n';

test('other programs’ games open from files and the clipboard, and ask what they leave open', async ({
  desktop,
  launch,
}) => {
  const [golem, diagram] = [desktop.path('golem.txt'), desktop.path('diagram.txt')];
  writeFileSync(golem, GOLEM);
  writeFileSync(diagram, DIAGRAM);
  const app = await launch(golem);
  await app.untilMoves(5);
  await expect.poll(app.status).toContain('Ada’s turn');
  app.keys('ctrl+s');
  await desktop.answerDialog('Save the game', desktop.path('mine'));
  await expect.poll(() => app.text('.toasts')).toBe('Saved “mine.dab”');
  expect(readFileSync(golem, 'utf8')).toBe(GOLEM);

  desktop.exec(APP, [diagram]);
  await expect.poll(app.dialog).toContain('Whose turn is it?');
  await app.press('Open it');
  await expect.poll(app.dialog).toContain('does not say whose turn it is');
  await (await app.find('[role=dialog] .chip:last-child')).click();
  await app.press('Open it');
  await expect.poll(app.dialog).toBe('');
  await expect.poll(app.scores).toEqual([0, 1]);
  expect((await app.invoke('query_game')).status.turn).toBe(1);

  await app.pressAll('Menu', 'Paste a game');
  await app.fill('textarea', '1. a1-b1 2. b1-b2');
  app.keys('ctrl+a ctrl+c Escape');
  await expect.poll(app.dialog).toBe('');
  app.keys('ctrl+v');
  await app.press('Row 1 is at the bottom');
  await app.select('Dots down', '5');
  await expect.poll(app.dialog).toContain('3 × 4 boxes');
  await app.press('Open it');
  await expect.poll(() => app.invoke('game_text')).toBe('3x4 a5-b5 b4-b5');
});
