import { expect } from 'vitest';
import { test } from './support/fixtures.js';
import { coloursAt, contrast } from './support/pixels.js';

/** Each of the system's two kinds of contrast theme, against the app's theme that suits it least. */
const THEMES = [
  { colorScheme: 'light', appearance: 'dark', paper: [255, 255, 255] },
  { colorScheme: 'dark', appearance: 'light', paper: [0, 0, 0] },
];

const WITH_HINTS = { players: ['Ada', 'Ben'].map((name) => ({ name, help: true })) };

/** A place in each element, a fifth of the way in from its start, clear of any letter or tick. */
async function coloursOf(tab, selector) {
  await tab.find(selector);
  const places = await tab.run((all) => {
    const found = [...document.querySelectorAll(all)];
    found[0].scrollIntoView({ block: 'center' });
    return found
      .map((element) => element.getBoundingClientRect())
      .map(({ x, y, width, height }) => ({ x: x + width / 5, y: y + height / 4 }));
  }, selector);
  return coloursAt(tab, places);
}

const distinct = (colours) => new Set(colours.map(String)).size;

test.for(THEMES)(
  'under $colorScheme forced colours, the board and every state of a control can be seen',
  async ({ colorScheme, appearance, paper }, { desktop, open }) => {
    desktop.writeSettings({ appearance, reduceMotion: true, mute: true });
    const tab = await open(
      { forcedColors: 'active', colorScheme },
      desktop.writeSave('game.dab', [2, 2], 'a1-b1 a2-b2 a1-a2 b1-b2 c1-c2 b1-c1', WITH_HINTS),
    );
    const expectToShow = (colours) =>
      colours.forEach((colour) => expect(contrast(colour, paper)).toBeGreaterThanOrEqual(3));
    const onBoard = async (...points) =>
      coloursAt(tab, await Promise.all(points.map((point) => tab.at(point))));

    expect(await onBoard([1.5, 1.5])).toEqual([paper]);
    const marks = await onBoard([2, 2], [0.5, 0], [0.5, 1], [0.2, 0.5]);
    expectToShow(marks);
    const [, adasLine, bensLine, bensBox] = marks;
    expect(adasLine).not.toEqual(bensLine);
    expect(bensBox).toEqual(bensLine);
    expect(await coloursOf(tab, '.panel li .token')).toEqual([adasLine, bensLine]);
    expect(await coloursOf(tab, '.banner')).toEqual([bensLine]);

    await tab.press('Hint');
    await tab.find('.highlight .box');
    const [marked, beside] = await onBoard([1.5, 0.5], [1.5, 1.5]);
    expect(marked).not.toEqual(paper);
    expect(beside).toEqual(paper);

    await tab.press('New game');
    const swatches = await coloursOf(tab, '[aria-label="Colour of player 1"] label');
    expect(distinct(swatches)).toBe(6);
    swatches.forEach((colour) => expect(contrast(colour, paper)).toBeGreaterThan(2));

    for (const control of ['Close', 'Menu', 'Settings']) await tab.press(control);
    expectToShow((await coloursOf(tab, '.tick.on')).slice(0, 1));
    expect((await coloursOf(tab, '.tick:not(.on)'))[0]).toEqual(paper);
    const unticked = await tab.run(
      () => getComputedStyle(document.querySelector('.tick:not(.on) svg')).color,
    );
    expect(unticked).toBe('rgba(0, 0, 0, 0)');
  },
);
