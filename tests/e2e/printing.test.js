import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { test } from './support/fixtures.js';

/** The SVG of the page on show. */
const preview = (app) => () =>
  app.run(() => decodeURIComponent(document.querySelector('.preview img')?.src ?? ''));

const pagesOf = (desktop, file) => desktop.exec('pdftotext', [desktop.path(file), '-']).split('\f');

test('the game is previewed and saved as a PDF', async ({ desktop, launch }) => {
  const players = [{ name: '<b>Zoë' }, { name: 'Ben' }];
  const app = await launch(desktop.writeSave('game.dab', [2, 1], 'a1-b1', { players }));
  await app.untilMoves(1);
  app.keys('ctrl+p');
  await app.fill('input[name=columns]', '101');
  await expect.poll(app.dialog).toContain('Choose a whole number from 2 to 100 dots');
  await app.press('This game');
  await expect.poll(preview(app)).toContain('>&lt;b&gt;Zoë<');

  await app.press('Save as PDF');
  await desktop.answerDialog('Save as PDF', desktop.path('board'));
  await expect.poll(() => app.text('.news')).toBe('Saved “board.pdf”');
  const pages = pagesOf(desktop, 'board.pdf');
  for (const words of [/<b>Zoë/, /Ben\s+To move/])
    expect(pages).toEqual([expect.stringMatching(words)]);
});

test('puzzles go to one SVG a page, in the app’s language', async ({ desktop, launch }) => {
  desktop.writeSettings({ language: 'de' });
  const read = (file) => readFileSync(desktop.path(file), 'utf8');
  const app = await launch();
  app.keys('ctrl+p');
  await app.press('Rätsel');
  await expect.poll(preview(app)).toContain('Finde den Weg zum Sieg');
  await app.press('Als SVG speichern');
  await desktop.answerDialog('Als SVG speichern', desktop.path('klasse'));
  await expect.poll(() => app.text('.news')).toContain('klasse-2.svg');
  expect(read('klasse.svg')).not.toContain('>Lösungen<');
  expect(read('klasse-2.svg')).toContain('>Lösungen<');
});

test('the paper follows the region, until another is chosen and remembered', async ({
  desktop,
  launch,
}) => {
  const paper = (app) => () =>
    app.run(() => document.querySelector('select[aria-label=Paper]')?.value);
  desktop.env.LC_PAPER = 'es_MX.UTF-8';
  const first = await launch();
  first.keys('ctrl+p');
  await expect.poll(paper(first)).toBe('letter');
  await first.select('Paper', 'A4');
  await expect.poll(async () => (await first.invoke('query_settings')).paper).toBe('a4');
  await first.kill();
  const app = await launch();
  app.keys('ctrl+p');
  await expect.poll(paper(app)).toBe('a4');
});
