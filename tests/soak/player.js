import { DEEDS } from './deeds.js';
import { command } from './setups.js';

/** Chooses what to do next in a running app. */
export class Player {
  /** The ids of the games, by name. */
  ids = {};
  #names = 0;

  constructor(dice) {
    this.dice = dice;
  }

  freshName = () => `Number ${++this.#names}`;

  /** Returns a deed's name, the model after it, and a function that does it. */
  async plan(life, model, among = Object.keys(DEEDS)) {
    const { dice, ids, freshName } = this;
    const { game, status } = await command(life.app, 'query_game');
    const turn = { game, moveCount: status.moveCount };
    // A finished game that comes out of the library can't be taken back.
    const possible = among.filter((name) => name !== 'take-back' || status.canUndo);
    const name = dice.weighted(possible, (name) => DEEDS[name].weight(model));
    if (name === 'take-back') await command(life.app, 'allow_take_backs', { turn });
    const profiles = name === 'profile' ? await command(life.app, 'list_profiles') : [];
    const profileIds = Object.fromEntries(profiles.map(({ id, persona }) => [persona.name, id]));
    const after = structuredClone(model);
    const idOf = (game) => ids[game];
    const request = DEEDS[name].plan(after, { dice, turn, idOf, freshName, profileIds });
    if (name === 'move') ids[model.board] ??= game;
    return { name, after, act: () => life.perform(...request) };
  }
}
