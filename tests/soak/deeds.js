// What a player can do to the kept data, each with its effect on a plain model of that data.
//
// The model is { games, profiles, board }. A game is { lines, deleted }, under the name of its first
// player. `board` is the name of the one in play, and `otherBoard` of that in a second instance.

import { freeLines } from '../e2e/support/app.js';

export const BOXES = { columns: 2, rows: 2 };

export const setupFor = (name) => ({
  boxes: BOXES,
  players: [
    { name, colour: 'blue' },
    { name: 'Ben', colour: 'orange' },
  ],
  starter: 0,
});

const linesOn = ({ games, board }) => games[board]?.lines ?? [];
const offBoard = ({ games, board, otherBoard }, deleted) =>
  Object.keys(games).filter(
    (name) => name !== board && name !== otherBoard && games[name].deleted === deleted,
  );

export function free(model) {
  const moves = linesOn(model).map((line) => ({ line }));
  return freeLines({ setup: { boxes: BOXES, variant: { drawn: [] } }, moves });
}

/** A game with no lines is not kept. */
function setLines(model, lines) {
  model.games[model.board] = { lines, deleted: false };
  if (lines.length === 0) Reflect.deleteProperty(model.games, model.board);
}

function refile(deleted, command) {
  return {
    weight: (model) => offBoard(model, !deleted).length && 1,
    plan(model, { dice, idOf }) {
      const name = dice.pick(offBoard(model, !deleted));
      model.games[name].deleted = deleted;
      return [command, { game: idOf(name) }];
    },
  };
}

/** `plan` changes the model, and returns the command that should do the same to the app. */
export const DEEDS = {
  move: {
    weight: (model) => free(model).length && 8,
    plan(model, { dice, turn }) {
      const line = dice.pick(free(model));
      setLines(model, [...linesOn(model), line]);
      return ['make_move', { turn, line }];
    },
  },
  'take-back': {
    weight: (model) => (linesOn(model).length > 1 ? 2 : 0),
    plan(model, { turn }) {
      setLines(model, linesOn(model).slice(0, -1));
      return ['undo_move', { turn }];
    },
  },
  'new game': {
    weight: () => 1.5,
    plan(model, { freshName }) {
      model.board = freshName();
      return ['reset_game', { setup: setupFor(model.board) }];
    },
  },
  continue: {
    weight: (model) => offBoard(model, false).length && 1,
    plan(model, { dice, idOf }) {
      model.board = dice.pick(offBoard(model, false));
      return ['resume_game', { game: idOf(model.board) }];
    },
  },
  delete: refile(true, 'discard_game'),
  recover: refile(false, 'recover_game'),
  profile: {
    weight: () => 1,
    plan(model, { dice, freshName, profileIds }) {
      const name = freshName();
      const renamed = model.profiles.length >= 5 ? dice.pick(model.profiles) : null;
      model.profiles = [...model.profiles.filter((other) => other !== renamed), name].sort();
      const persona = { name, colour: 'green', symbol: '' };
      return ['save_profile', { id: profileIds[renamed] ?? null, persona }];
    },
  },
};
