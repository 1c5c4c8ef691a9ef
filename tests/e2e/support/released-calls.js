// Every command of the release, called with its released arguments on the family's folder.

import { expect } from 'vitest';
import { freeLines } from './app.js';
import { breaches, TYPES } from './contract.js';
import { GREEDY, OPENED } from './games.js';

const boxes = { columns: 2, rows: 2 };
const players = [
  { name: 'Cy', colour: 'blue' },
  { name: 'Di', colour: 'orange' },
];
const setup = { boxes, players, starter: 0 };
const turnOf = ({ game, status }) => ({ game, moveCount: status.moveCount });

export async function playing({ call, app }) {
  const state = () => call('query_game');
  const act = async (name, args) => {
    await call(name, { turn: turnOf(await state()), ...args });
    return state();
  };
  const drawn = await call('start_lines', { boxes, start: 'icelandic' });
  await call('reset_game', { setup: { ...setup, variant: { drawn }, clock: 60 } });
  const [line] = freeLines(await state());
  expect((await act('make_move', { line })).moves).toMatchObject([{ line, player: 0 }]);
  const late = await app.invoke('make_move', { turn: turnOf(await state()), line });
  expect(late).toEqual({ error: { kind: 'lineTaken' } });
  expect((await act('time_up')).moves).toHaveLength(2);
  expect((await act('allow_take_backs')).status.takeBacks).toBe(true);
  expect((await act('undo_move')).moves).toHaveLength(1);
  expect((await act('redo_move')).moves).toHaveLength(2);
  await call('reset_game', { setup: null });
  expect(await state()).toMatchObject({ moves: [], setup: { players, starter: 1 } });

  const snail = { name: '', colour: 'orange', computer: 'beginner' };
  await call('reset_game', {
    setup: { boxes, players: [snail, players[0]], starter: 0, series: { bestOf: 3 } },
  });
  await call('skip_ahead');
  await app.untilMoves(1);
  await call('play_on', { setup, lines: [line] });
  expect((await state()).moves).toMatchObject([{ line }]);

  const decided = '3x1 a1-b1 a2-b2 b1-c1 b2-c2 a1-a2 b1-b2 c1-c2';
  await call('paste_game', { text: decided });
  expect(await call('game_text')).toBe(decided);
  await act('finish_game');
  await app.untilMoves(10);
  await call('dismiss_problem');
}

export async function coaching(program) {
  const { call } = program;
  const sketchOf = async (text) => {
    const { moves, boxes, players, starter } = await call('parse_position', {
      text,
      boxes: { columns: 4, rows: 2 },
    });
    return { boxes, players, starter, lines: moves.map(({ line }) => line) };
  };
  const [sketch, whole] = [await sketchOf(OPENED), await sketchOf(GREEDY)];
  expect((await call('replay_sketch', { sketch })).moves).toHaveLength(sketch.lines.length);
  const subject = { kind: 'sketch', sketch };
  expect((await call('query_overview', { subject })).onOffer).toBe(4);
  const { line } = await call('ask_hint', { subject });
  expect((await call('best_play', { sketch, first: line })).scores).toEqual([2, 6]);
  expect(await call('analyse', { sketch, seconds: 5 })).toContainEqual({
    line,
    value: 4,
    proved: true,
  });

  const [channel, heard] = await program.callback();
  const review = await call('review_game', { sketch: whole, progress: `__CHANNEL__:${channel}` });
  const progress = async () => (await heard()).flatMap(({ message }) => message ?? []);
  await expect.poll(progress).not.toEqual([]);
  expect(
    (await progress()).flatMap((move) => breaches(move, TYPES.MoveReview, 'progress')),
  ).toEqual([]);
  const { index, best } = review.moves.findLast(({ loss }) => loss > 0);
  expect((await call('try_again', { index, line: best })).accepted).toBe(true);
  await call('cancel_coach');
}

export async function family({ call }) {
  const persona = { name: 'Cy', colour: 'gold', symbol: '' };
  const id = await call('save_profile', { id: null, persona });
  const exercise = { kind: 'lesson', id: 'rules', step: 0 };
  await call('open_exercise', { exercise });
  const { line } = await call('exercise_hint', { exercise, played: [] });
  await call('attempt_exercise', { profile: id, exercise, played: [line] });
  const { lessons } = await call('list_exercises', {
    profile: id,
    today: { year: 2027, month: 1, day: 1 },
  });
  expect(lessons.find(({ id }) => id === exercise.id).solved[0]).toBe(true);
  await call('delete_profile', { id });
  const profiles = await call('list_profiles');
  expect(profiles.map(({ persona }) => persona.name).sort()).toEqual(['Ada', 'Ben']);
  expect((await call('query_career', { id: profiles[0].id })).results).not.toEqual([]);
}

export async function library({ call }) {
  const list = async (section) =>
    (await call('list_games', { query: { section, profile: null, page: 0 } })).games;
  const { id: game, contents } = (await list('finished')).at(-1);
  expect((await call('read_game', { game })).replay.moves).toEqual(contents.moves);
  await call('discard_game', { game });
  expect((await list('deleted')).map(({ id }) => id)).toContain(game);
  await call('recover_game', { game });
  await call('erase_deleted');
  expect(await list('deleted')).toEqual([]);
  await call('resume_game', { game });
  expect((await call('query_game')).moves).toEqual(contents.moves);
  const [{ name, path }] = await call('list_recent');
  await call('open_recent', { path });
  expect((await call('query_game')).status.file).toBe(name);
}

export async function settingsAndMenus({ call }) {
  await call('set_settings', { settings: { textSize: 'large' } });
  expect(await call('query_settings')).toMatchObject({ textSize: 'large', appearance: 'system' });
  await call('system_languages');
  const groups = [
    [{ kind: 'command', id: 'go', label: 'Go', shortcut: { keys: 'CmdOrCtrl+G', text: 'Ctrl+G' } }],
    [{ kind: 'switch', id: 'on', label: 'On' }],
  ];
  await call('set_menu_bar', { menus: [{ id: 'game', title: 'Game', groups }], open: false });
  await call('mark_menu_items', { states: [{ id: 'on', enabled: true, ticked: true }] });
}

/** Each dialog is cancelled, since the tests of saving and printing answer them. */
export async function dialogs(program) {
  const { desktop } = program.app;
  const wordsFor = (type) => type.members.map(({ name }) => [name.text, name.text]);
  const words = {
    ...Object.fromEntries(wordsFor(TYPES.Words)),
    rightToLeft: false,
    themes: {},
    difficulties: {},
  };
  const subject = { kind: 'grids', boxes, start: 'empty', players: 2, perPage: null, seed: 1 };
  const job = { subject, paper: 'a4', words };
  expect(await program.call('preview_sheets', { job })).toEqual([expect.stringContaining('<svg')]);

  const cancel = (title) => async () => {
    const dialog = await desktop.findWindow(title);
    desktop.xdotool('windowactivate', '--sync', dialog, 'key', 'Escape');
  };
  for (const [name, args, whenCancelled] of [
    ['open_game', {}, false],
    ['save_game', { saveAs: true }, null],
    ['back_up', {}, null],
    ['restore_backup', {}, null],
    ['export_sheets', { job, format: 'pdf' }, null],
  ]) {
    const text = { ...Object.fromEntries(wordsFor(TYPES.DialogText)), title: name };
    expect(await program.callWithDialog(name, { ...args, text }, cancel(name))).toBe(whenCancelled);
  }
  await program.callWithDialog('print_window', {}, cancel('^Print$'));
}
