// Two instances on one folder. Each has a session bus of its own, so neither hands over to the other.

import { deepStrictEqual } from 'node:assert';
import { Life } from './life.js';
import { takeTurns } from './rounds.js';
import { Trial } from './trial.js';

/** These touch only the instance's own board, so two at once have one outcome. */
const ON_OWN_BOARD = ['move', 'take-back', 'new game'];

const kept = ({ games, profiles }) => ({ games, profiles });

/** Tells `to` of what `from` has done. */
function share(from, to) {
  const { board } = from.model;
  to.states = from.states.map((state) => ({
    ...kept(state),
    board: to.model.board,
    otherBoard: board,
  }));
}

async function inTurn(one, other) {
  share(other, one);
  await one.play(1, 3);
  await one.untilSaved();
  share(one, other);
}

async function atOnce(one, other) {
  await Promise.all([one, other].map((trial) => trial.act(ON_OWN_BOARD)));
  await Promise.all([one, other].map((trial) => trial.untilSaved()));
  const game = (trial) =>
    Object.entries(trial.model.games).filter(([name]) => name === trial.model.board);
  const games = { ...one.model.games, ...Object.fromEntries(game(other)) };
  one.states = [{ ...one.model, games }];
  share(one, other);
}

/** It may resume any game but the one on the other's board, so it then starts one of its own. */
async function join(one, other) {
  one.life = await Life.begin(one.desktop);
  const found = await one.read();
  if (found.board === other.model.board) throw new Error(`${found.board} is on both boards.`);
  one.states = one.states.map((state) => ({ ...kept(state), board: found.board }));
  one.settleOn(found);
  await one.act(['new game']);
  share(one, other);
}

export async function twoInstances({ desktop, anotherDesktop, dice, count = 40 }) {
  const first = await Trial.begin(desktop, dice);
  const second = new Trial(await anotherDesktop(), first.player);
  second.desktop.env.XDG_DATA_HOME = desktop.env.XDG_DATA_HOME;
  await join(second, first);

  const round = (victim, survivor) => async () => {
    for (let turns = dice.between(2, 5); turns > 0; turns--) {
      await inTurn(survivor, victim);
      await atOnce(victim, survivor);
      await inTurn(victim, survivor);
    }
    await victim.killInDeed();
    await join(victim, survivor);
    deepStrictEqual(await survivor.read(), { ...kept(victim.model), board: survivor.model.board });
  };
  await takeTurns(count, {
    'the first is killed': round(first, second),
    'the second is killed': round(second, first),
  });
  return `${count} kills, of each in turn. ${first}`;
}
