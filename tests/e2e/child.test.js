// A child who can't read: the first choices, the characters, and Read to me.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect } from 'vitest';
import { test } from './support/fixtures.js';

const mood = (app) => () =>
  app.run(() => {
    const { animal, mood } = document.querySelector('.panel > .companion svg').dataset;
    return `${animal} ${mood}`;
  });
const medal = (app) => () => app.run(() => document.querySelector('.medal')?.classList[1]);

/** Puts a stand-in for `spd-say` on the desktop's path, and returns what it has been told. */
function listen(desktop, voices) {
  const [folder, log] = [desktop.path('bin'), desktop.path('spoken')];
  mkdirSync(folder);
  const script = `#!${process.execPath}
    const words = process.argv.slice(2);
    if (words.includes('--list-synthesis-voices')) console.log('NAME LANGUAGE VARIANT\\n${voices}');
    else require('fs').appendFileSync('${log}', JSON.stringify(words.slice(-3)) + '\\n');`;
  writeFileSync(`${folder}/spd-say`, script, { mode: 0o755 });
  desktop.env.PATH = `${folder}:${desktop.env.PATH}`;
  return () => {
    const calls = existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : [];
    return calls.map(JSON.parse).map(([language, , text]) => `${language}: ${text.trim()}`);
  };
}

test('a lone child picks an animal, is shown the rules by a hand, and is answered', async ({
  launch,
}) => {
  let app = await launch();
  await app.play('a1-b1');
  await app.press('With an animal');
  await app.find('[role=dialog] .demonstration .pointing');
  await app.find('[role=dialog] .medal.won');
  expect(await app.text('[aria-current=step]')).toBe('Most boxes wins');
  await app.press('Let’s play');
  expect(await app.count('.first-choices')).toBe(0);
  await app.play('a1-b1');
  await app.untilMoves(2);
  await expect.poll(mood(app)).toBe('snail calm');
  await app.playToTheEnd();

  await app.invoke('paste_game', { text: '4x4' });
  await app.quit();
  app = await launch();
  expect(await app.count('.first-choices')).toBe(0);
});

test('a character reacts to the board, marks its boxes, and meets a loss kindly', async ({
  desktop,
  launch,
}) => {
  const players = [{}, { character: 'fox' }];
  const chain = 'a1-b1 b1-c1 a2-b2 b2-c2';
  const app = await launch(desktop.writeSave('lose.dab', [2, 1], chain, { version: 3, players }));
  await app.play('a1-a2');
  await expect.poll(medal(app)).toBe('lost');
  expect([await mood(app)(), await app.count('.medal .lucide-trophy')]).toEqual(['fox kind', 0]);
  const marks = await app.run(() =>
    [...document.querySelectorAll('#board image')].map((it) => it.href.baseVal),
  );
  expect(marks).toEqual([expect.stringContaining('fox'), expect.stringContaining('fox')]);

  const won = { version: 3, players, starter: 1 };
  await app.invoke('paste_game', {
    text: readFileSync(desktop.writeSave('win.dab', [2, 1], `${chain} a1-a2`, won), 'utf8'),
  });
  await app.untilMoves(5);
  await app.play('b1-b2');
  await expect.poll(mood(app)).toBe('fox surprised');
  await app.find('.turn-picture .again');
  await app.play('c1-c2');
  await expect.poll(medal(app)).toBe('won');
  expect(await mood(app)()).toBe('fox congratulating');
});

test('Read to me speaks for one child only, in the app’s language, also after a restart', async ({
  desktop,
  launch,
}) => {
  const spoken = listen(desktop, 'English en-GB none');
  desktop.writeProfile(7, '-Ada; $(ls)');
  desktop.writeProfile(8, 'Ben', 'pink');
  desktop.writeSettings({ profile: 7 });
  let app = await launch();
  await app.pressAll('Learn', 'Read to me', 'Stop 1:');
  await expect
    .poll(spoken)
    .toContain('en: Draw a line between two dots that are next to each other.');
  await app.quit();

  app = await launch();
  await expect.poll(spoken).toContain('en: -Ada; $(ls)’s turn\nDraw a line between two dots');
  await app.pressAll('Play the computer', 'Hint');
  await app.find('.note .buttons');
  const hint = (await app.text('.note p')).replace(/ (Proved|Only a guess)$/, '');
  await expect.poll(() => spoken().at(-1)).toContain(hint);

  await app.pressAll('Playing as', 'Ben');
  await expect.poll(() => spoken().at(-1)).toBe('en: ');
  const count = spoken().length;
  await app.play('a1-b1');
  await app.untilMoves(2);
  expect(spoken()).toHaveLength(count);

  await app.pressAll('Playing as', 'Ada', 'Menu', 'Settings');
  await app.select('Language', 'Deutsch');
  await expect.poll(() => app.text('.toasts')).toContain('keine Stimme für Deutsch');
});

test('between two children, Read to me speaks on the turns of the one who has it on', async ({
  desktop,
  launch,
}) => {
  const spoken = listen(desktop, 'English en-GB none');
  desktop.writeProfile(7, 'Ada');
  desktop.writeProfile(8, 'Ben', 'pink');
  const app = await launch(
    desktop.writeSave('two.dab', [2, 2], '', { players: [{ profile: 7 }, { profile: 8 }] }),
  );
  await app.pressAll('Learn', 'Ben', 'Read to me', 'Back');
  await app.play('a1-b1');
  await expect.poll(() => spoken().at(-1)).toBe('en: Ben’s turn');
  await app.play('b1-c1');
  await expect.poll(app.status).toContain('Ada’s turn');
  await app.play('a3-b3');
  await expect.poll(() => spoken().slice(-2)).toEqual(['en: Ben’s turn', 'en: Ben’s turn']);
});

test('Make it fair proposes a head start that can be changed, and a rematch adjusts it', async ({
  launch,
}) => {
  const app = await launch();
  await app.pressAll('New game', '4 × 4 dots', 'Make it fair');
  await app.select('Who plays as player 2', 'Turtle (Careful)');
  const proposed = () => app.texts('.head-starts option:checked');
  await expect.poll(proposed).toEqual(['6 boxes ahead', 'No head start']);
  await app.select('Head start for you', '1 box ahead');
  await app.press('Start');
  await expect.poll(app.scores).toEqual([1, 0]);
  const {
    scores: [own, other],
  } = await app.playToTheEnd();
  await app.press('Rematch');
  const lead = 1 + Math.sign(other - own) * Math.ceil(Math.abs(other - own) / 2);
  await expect.poll(app.scores).toEqual([Math.max(lead, 0), Math.max(-lead, 0)]);
});
