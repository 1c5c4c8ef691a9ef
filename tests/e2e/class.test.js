import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { APP } from './support/app.js';
import { test } from './support/fixtures.js';
import { pasteRegister } from './support/groups.js';

test('a register is pasted once, and leaves as a spreadsheet of text', async ({
  desktop,
  launch,
}) => {
  const app = await launch();
  await pasteRegister(app);
  await expect.poll(() => app.count('[role=dialog] li')).toBe(28);
  expect((await app.texts('[role=dialog] li'))[2]).toBe('Chloé Adams');
  await app.press('Add 28 players');
  await expect.poll(() => app.count('tbody tr')).toBe(28);
  await pasteRegister(app);
  await expect.poll(() => app.count('[role=dialog] li small')).toBe(28);
  await app.pressAll('Close', 'Save as CSV');
  await desktop.answerDialog('Save as CSV', desktop.path('class'));
  await expect.poll(() => app.text('.toasts')).toContain('class.csv');
  const rows = readFileSync(desktop.path('class.csv'), 'utf8').trim().split('\r\n');
  expect(rows).toHaveLength(29);
  expect(rows).toContain(`"'=1+1 Okafor",0,0,0,0,"","","","","",""`);
  expect(rows.filter((row) => row.startsWith('"Ada Adams ('))).toHaveLength(2);
});

test('two classes keep their own tables and tournaments, and a late pupil joins one', async ({
  desktop,
  launch,
}) => {
  let app = await launch();
  const pupils = () => app.texts('tbody th bdi');
  async function addPupils(names, nameTheClass) {
    await app.press('Paste a class list');
    await app.fill('[role=dialog] textarea', names.join(', '));
    await nameTheClass();
    await app.press(`Add ${names.length} player`);
    await expect.poll(app.dialog).toBe('');
  }
  await app.pressAll('Menu', 'Class');
  await addPupils(['Ada', 'Ben', 'Cy'], () => app.fill('input[name=class]', '4B'));
  await addPupils(['Di', 'Ed', 'Flo'], () => app.fill('input[name=class]', '5/A'));
  await expect.poll(pupils).toEqual(['Di', 'Ed', 'Flo']);
  await addPupils(['Gus'], () => app.press('4B'));
  await expect.poll(pupils).toEqual(['Ada', 'Ben', 'Cy', 'Gus']);
  await app.press('Save as CSV');
  await desktop.answerDialog('Save as CSV', desktop.path('mine'));
  await expect.poll(() => app.text('.toasts')).toContain('mine.csv');
  expect(readFileSync(desktop.path('mine.csv'), 'utf8').trim().split('\r\n')).toHaveLength(5);
  await app.kill();

  app = await launch();
  await app.pressAll('Menu', 'Tournaments', 'New tournament', '5/A', 'Make the draw');
  await expect.poll(async () => (await pupils()).sort()).toEqual(['Di', 'Ed', 'Flo']);
  expect(await app.text('h1')).toBe('5/A');
  await app.press('Large view');
  await app.find('[aria-label="Large view"][aria-pressed=true]');
  app.keys('Escape');
  await app.find('[aria-label="Large view"][aria-pressed=false]');
});

test('a pupil moves to another class and back, and a list with no class has to name one', async ({
  launch,
}) => {
  const app = await launch();
  const choices = { hasHeading: null, columns: null, eachCellIsAName: null };
  await app.invoke('add_class', { name: '4B', text: 'Ada\nBen', choices });
  await app.invoke('add_class', { name: '5A', text: 'Cy', choices });
  const sizes = async () => (await app.invoke('list_classes')).map(({ pupils }) => pupils.length);
  await app.reload();
  await app.pressAll('Menu', 'Players', 'Ada');
  for (const [name, expected] of Object.entries({ '5A': [1, 2], '4B': [2, 1] })) {
    await app.pressAll('More', 'Move to a class', name, 'OK');
    await expect.poll(() => app.text('.who .class')).toBe(name);
    expect(await sizes()).toEqual(expected);
  }

  await pasteRegister(app, 'Smith, Oliver\nLi, Wei');
  await app.press('Swap the order');
  await expect.poll(() => app.texts('[role=dialog] li')).toEqual(['Oliver Smith', 'Wei Li']);
  expect(await app.text('footer :disabled')).toBe('Add 2 players');
  await app.pressAll('5A', 'Add 2 players');
  await expect.poll(sizes).toEqual([2, 3]);
  await app.press('Paste a class list');
  await app.quit();
});

test('each lesson plan comes with its grids, puzzles and answers', async ({ desktop, launch }) => {
  const app = await launch();
  await app.pressAll('Menu', 'Class', 'Lesson plans');
  for (const number of [1, 2, 3]) {
    await app.pressAll(`Lesson ${number}`, 'Save as PDF');
    await desktop.answerDialog('Save as PDF', desktop.path(`plan${number}`));
    await expect.poll(() => app.text('.news')).toBe(`Saved “plan${number}.pdf”`);
    const pages = desktop.exec('pdftotext', [desktop.path(`plan${number}.pdf`), '-']).split('\f');
    const wanted = ['40–45', 'Take turns', 'Your boxes', 'Answers'];
    expect(pages.slice(0, 4)).toEqual(wanted.map((text) => expect.stringContaining(text)));
  }
});

test('a PIN guards Classroom rules over a restart, until it is forgotten', async ({
  desktop,
  launch,
}) => {
  let app = await launch();
  const isOn = async () => (await app.invoke('query_settings')).classroom;
  async function type(pin) {
    await app.fill('#pin input', pin);
    app.keys('Return');
  }
  await app.pressAll('Menu', 'Settings', 'Classroom rules', 'PIN');
  await type('12');
  await expect.poll(app.dialog).toContain('A PIN is 4 to 8 digits.');
  await type('2468');
  await expect.poll(() => app.invoke('has_pin')).toBe(true);
  await app.kill();

  app = await launch();
  await app.pressAll('Menu', 'Settings', 'Classroom rules');
  await type('1357');
  await expect.poll(app.dialog).toContain('That is not the PIN.');
  await app.press('Cancel');
  await expect.poll(() => app.text('label:has(:checked)')).toContain('Classroom rules');
  expect(await isOn()).toBe(true);
  await app.press('Classroom rules');
  await type('2468');
  await expect.poll(isOn).toBe(false);

  desktop.exec(APP, ['--forget-pin']);
  await expect.poll(() => app.invoke('has_pin')).toBe(false);
});

test('coordinates can stay on the board', async ({ launch }) => {
  const app = await launch();
  const letters = () => app.text('#board text');
  expect(await letters()).toBe('');
  await app.pressAll('Menu', 'Settings', 'Coordinates', 'Close');
  await expect.poll(letters).toMatch(/a b c/);
});

test('the app answers on its command line, with no screen', ({ desktop }) => {
  const env = { PATH: process.env.PATH };
  expect(desktop.exec(APP, ['--version'], { env })).toMatch(/^dots-and-boxes \d+\.\d+\.\d+/);
  expect(desktop.exec(APP, ['--help'], { env })).toContain('--forget-pin');
  for (const screen of [{}, { WAYLAND_DISPLAY: desktop.path('gone') }]) {
    const launch = () => desktop.exec(APP, [], { env: { ...env, ...screen } });
    expect(launch).toThrow('no screen to open a window on');
  }
});
