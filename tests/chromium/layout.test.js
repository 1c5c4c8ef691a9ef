import { expect } from 'vitest';
import { layoutFaults } from '../e2e/support/boxes.js';
import { faultsOver, PLAYING, SCENES } from '../e2e/support/scenes.js';
import { test } from './support/fixtures.js';

const LANGUAGES = ['en', 'ar', 'de', 'es', 'fr', 'pt', 'zh'];
const TEXT_SIZES = ['normal', 'large', 'double'];
const EVERY_SETTING = LANGUAGES.flatMap((language) =>
  TEXT_SIZES.map((textSize) => ({ language, textSize })),
);

/** To save time: every language at double size, and at one of the other two. */
const MOST_SETTINGS = LANGUAGES.flatMap((language, index) =>
  [TEXT_SIZES[index % 2], 'double'].map((textSize) => ({ language, textSize })),
);
const FULLEST = ['the same with a hint', 'the end of that match'];

/** The smallest of each shape and of each arrangement, and common screens. */
const SIZES = [
  [360, 480],
  [420, 800],
  [505, 505],
  [660, 590],
  [720, 520],
  [720, 900],
  [768, 1024],
  [1040, 700],
  [1600, 480],
];

test.concurrent.for(Object.keys(SCENES))(
  'everything is in view in %s',
  async (name, { desktop, open }) => {
    const tab = await open();
    const settings = FULLEST.includes(name) ? EVERY_SETTING : MOST_SETTINGS;
    expect(await faultsOver(tab, desktop, SCENES[name], settings, SIZES)).toEqual([]);
  },
);

test('“Not saved” and touch-sized buttons push nothing out of view', async ({ desktop, open }) => {
  const tab = await open({ hasTouch: true });
  tab.edit = (messages) =>
    messages.replaceAll('"autosaveError":null', '"autosaveError":{"kind":"diskFull"}');
  const hint = SCENES['the same with a hint'];
  // In the smallest windows the panel must then be scrolled to the end of the hint.
  const scene = { ...hint, whole: { ...PLAYING, '[role=alert] b': 1 } };
  expect(await faultsOver(tab, desktop, scene, MOST_SETTINGS, SIZES)).toEqual([]);
});

test('a launch with double text needs no resizing, and typing keeps the board', async ({
  desktop,
  open,
}) => {
  desktop.writeSettings({ textSize: 'double' });
  const tab = await open({}, desktop.writeSave('flat.dab', [6, 1], ''));
  const whole = { '.headline': 1, '.score': 2 };
  expect(await tab.run(layoutFaults, whole)).toEqual([]);

  await tab.keys('ArrowRight t');
  await tab.find('.typed input:focus');
  for (const size of [[1040, 700], ...SIZES]) {
    await tab.resize(...size);
    expect(await tab.run(layoutFaults, { ...whole, '.typed input': 1 })).toEqual([]);
    expect((await tab.at([1, 0])).x - (await tab.at([0, 0])).x).toBeGreaterThan(20);
  }
});

test('pages and dialogs follow a change of text size without a resize', async ({ open }) => {
  const tab = await open();
  const boxes = () =>
    tab.run(async () => {
      await document.fonts.ready;
      return [...document.querySelectorAll('button, select')].map((control) =>
        JSON.stringify(control.getBoundingClientRect()),
      );
    });
  for (const control of ['Learn', 'Lessons', 'Menu', 'Settings']) await tab.press(control);
  await tab.select('Text size', 'Double-size text');
  await tab.find('[data-text-size=double]');
  await tab.find('.entry');
  const before = await boxes();
  await tab.resize(1100, 700);
  await boxes();
  await tab.resize(1040, 700);
  await expect.poll(boxes).toEqual(before);
});
