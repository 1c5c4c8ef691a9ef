// The fullest pages with a board. Each scene has a save, the steps that lead from it to the page,
// and what must then be in view. The steps use no words, so they work in every language.

import { readFileSync } from 'node:fs';
import { layoutFaults } from './boxes.js';
import { GREEDY } from './games.js';
import { until } from './processes.js';

const NAMES = [
  'Alexandrina Victoria',
  'Wolfgang Amadeus Mozart',
  'Maximiliana Wilhelmina',
  'عبد الرحمن بن عبد العزيز',
];

const CROWD = {
  version: 2,
  players: NAMES.map((name) => ({ name, help: true })),
  rules: { handicap: [0, 7, 2, 3], mustTake: true },
  clock: 600,
  match: { bestOf: 5, results: [1, 0, 2, 3] },
  takeBacks: true,
};

const CORNER = 'a1-b1 a1-a2 b1-b2 a2-a3 a3-b3 b3-c3 c2-c3 b2-c2 a2-b2 b2-b3';
const WON_STOP = {
  version: 3,
  shape: ['#.', '##'],
  players: [{ name: NAMES[0] }, { character: 'duck' }],
  stop: 'first-game',
};

const click = (app, selector) =>
  until(selector, () =>
    app.run((wanted) => (document.querySelector(wanted).click(), true), selector),
  );
const pressIcon = (app, icon) => click(app, `button:enabled:has(.lucide-${icon})`);

export const PLAYING = { '.headline': 1, '.score': 4, '.panel li .token': 4, '[role=timer]': 1 };
const crowd = (desktop) =>
  desktop.writeSave('crowd.dab', [4, 4], 'a1-b1 a2-b2 a1-a2 b1-b2', {
    ...CROWD,
    undone: ['d4-e4'],
  });

export const SCENES = {
  'four long names, a match, a clock and head starts': {
    save: crowd,
    whole: { ...PLAYING, '.detail': 1 },
  },
  'the same with a hint': {
    save: crowd,
    async reach(app) {
      await pressIcon(app, 'lightbulb');
      await app.find('.note .buttons');
    },
    whole: { ...PLAYING, '.note .words': 1, '.note .buttons button': 1 },
  },
  'the end of that match': {
    save: (desktop) => desktop.writeSave('over.dab', [4, 2], GREEDY, CROWD),
    whole: { '.finish h2': 1, '.medal': 1, '.score': 4, '.panel li .token': 4 },
  },
  'a newcomer’s choices': {
    save: (desktop) => desktop.writeSave('first.dab', [4, 4], '', { players: [{}, {}] }),
    whole: { '.headline': 1, '.score': 2, '.first-choices button': 3 },
  },
  'a won game of the journey': {
    save: (desktop) => desktop.writeSave('won.dab', [2, 2], CORNER, WON_STOP),
    whole: { '.finish h2': 1, '.medal': 1, '.score': 2, '.reward': 1 },
  },
  'a solved stop': {
    save: (desktop) => desktop.writeSave('empty.dab', [4, 4], ''),
    async reach(app) {
      await click(app, 'button:has(.journey-icon)');
      await click(app, '.stop');
      await app.find('.pointing');
      await app.play('a1-b1');
      await app.find('.reward');
    },
    whole: { '.note .words': 1, '.note h2': 1, '.score': 2, '.reward': 1 },
  },
  'a review': {
    save: (desktop) => desktop.writeSave('greedy.dab', [4, 2], GREEDY, { starter: 1 }),
    async reach(app) {
      await pressIcon(app, 'chart-column');
      await app.find('.note.bad .buttons .primary');
    },
    whole: { '.graph': 1, '.note .words': 1, '.note h2': 1, '.note button': 3, '.panel ol': 1 },
  },
  'a lesson': {
    save: (desktop) => desktop.writeSave('empty.dab', [4, 4], ''),
    async reach(app) {
      await click(app, 'button:has(.journey-icon)');
      await pressIcon(app, 'graduation-cap');
      await click(app, 'li:nth-child(12) .entry');
      await app.find('.count .side');
    },
    whole: { '.note .words': 1, '.note h2': 1, '.score': 2, '.count .side': 2 },
  },
  'the analysis board': {
    save: (desktop) => desktop.writeSave('empty.dab', [4, 4], ''),
    async reach(app) {
      await click(app, 'button:has(.journey-icon)');
      await pressIcon(app, 'microscope');
      await app.find('.engine li');
    },
    whole: { '.note .words': 1, '.note h2': 1, '.score': 2, '.engine li': 3 },
  },
  'an explanation': {
    save: (desktop) => desktop.writeSave('greedy.dab', [4, 2], GREEDY, { starter: 1 }),
    async reach(app) {
      await pressIcon(app, 'chart-column');
      await pressIcon(app, 'footprints');
      await app.find('.highlight.good');
      await pressIcon(app, 'arrow-right');
    },
    whole: { '.note .words': 1, '.note h2': 1, '.score': 2 },
  },
};

/** Launches the page anew with these settings, and goes to the scene. */
export async function stage(app, desktop, scene, settings) {
  await app.invoke('set_settings', { settings: { mute: true, reduceMotion: true, ...settings } });
  await app.invoke('paste_game', { text: readFileSync(scene.save(desktop), 'utf8') });
  await app.reload();
  await scene.reach?.(app);
}

/** What is wrong with a scene at each of these sizes, in each of these settings. */
export async function faultsOver(app, desktop, scene, allSettings, sizes) {
  const faults = [];
  for (const settings of allSettings) {
    await stage(app, desktop, scene, settings);
    for (const size of sizes) {
      await app.resize(...size);
      const where = `${Object.values(settings).join(' ')} ${size.join('x')}`;
      faults.push(...(await app.run(layoutFaults, scene.whole)).map((text) => `${where}: ${text}`));
    }
  }
  return faults;
}
