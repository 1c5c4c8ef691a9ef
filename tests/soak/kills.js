import { deepStrictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { App, APP } from '../e2e/support/app.js';
import { DEEDS, setupFor } from './deeds.js';
import { command } from './setups.js';

const SHARE_AT_LAUNCH = 0.12;

/** Runs in the page. Everything that the app has kept. */
async function readKept() {
  const { invoke } = window.__TAURI_INTERNALS__;
  const games = [];
  for (const section of ['all', 'deleted']) {
    for (let page = 0, pages = 1; page < pages; page++) {
      const listed = await invoke('list_games', { query: { section, page, profile: null } });
      games.push(...listed.games.map((game) => ({ ...game, deleted: section === 'deleted' })));
      pages = listed.pages;
    }
  }
  const shown = Number(document.querySelector('svg#board').dataset.moves);
  const [state, profiles] = [await invoke('query_game'), await invoke('list_profiles')];
  return JSON.stringify({ games, shown, state, profiles });
}

/** Runs in the page. Sends a command, and waits until the board shows so many moves. */
async function perform(name, args, moves) {
  await window.__TAURI_INTERNALS__.invoke(name, args).catch((error) => {
    throw new Error(`${name} failed: ${JSON.stringify(error)}`);
  });
  while (Number(document.querySelector('svg#board').dataset.moves) !== moves)
    await new Promise((later) => setTimeout(later));
}

/** One run of the app, from its launch to its kill. */
class Life {
  /** The ids of the games, by name. */
  #ids = {};

  static async begin(desktop) {
    const life = new Life();
    const began = performance.now();
    life.app = await App.launch(desktop);
    life.launchMs = performance.now() - began;
    life.pid = Number(desktop.xdotool('getwindowpid', life.app.window));
    return life;
  }

  /** What the app has, in the form of the model. */
  async read() {
    const { games, shown, state, profiles } = JSON.parse(await this.app.run(readKept));
    deepStrictEqual(state.status.problem, null);
    deepStrictEqual(shown, state.moves.length);
    const kept = {};
    for (const { id, contents, deleted } of games) {
      if (contents.kind !== 'game') throw new Error(`Unreadable: ${JSON.stringify(contents)}`);
      const { name } = contents.setup.players[0];
      if (kept[name]) throw new Error(`${name} is kept twice.`);
      if (contents.moves.length === 0) continue;
      kept[name] = { lines: contents.moves.map(({ line }) => line), deleted };
      this.#ids[name] = id;
    }
    const names = profiles.map(({ persona }) => persona.name).sort();
    return { games: kept, profiles: names, board: state.setup.players[0].name };
  }

  /** Chooses a deed. Returns its name, the model after it, and a function that does it. */
  async plan(model, dice, freshName) {
    const { game, status } = await command(this.app, 'query_game');
    // A finished game that comes out of the library can't be taken back.
    const deeds = Object.entries(DEEDS).filter(([name]) => name !== 'take-back' || status.canUndo);
    const [name, deed] = dice.weighted(deeds, ([, { weight }]) => weight(model));
    const turn = { game, moveCount: status.moveCount };
    this.#ids[model.board] = game;
    if (name === 'take-back') await command(this.app, 'allow_take_backs', { turn });
    const profiles = name === 'profile' ? await command(this.app, 'list_profiles') : [];
    const profileIds = Object.fromEntries(profiles.map(({ id, persona }) => [persona.name, id]));
    const after = structuredClone(model);
    const idOf = (game) => this.#ids[game];
    const request = deed.plan(after, { dice, turn, idOf, freshName, profileIds });
    const moves = after.games[after.board]?.lines.length ?? 0;
    return { name, after, act: () => this.app.run(perform, ...request, moves) };
  }

  async end() {
    process.kill(this.pid, 'SIGKILL');
    await this.app.driver.stop();
  }
}

export async function kills({ desktop, dice, count = 200 }) {
  let names = 0;
  const freshName = () => `Number ${++names}`;
  let life = await Life.begin(desktop);
  let model = { games: {}, profiles: [], board: freshName() };
  await command(life.app, 'reset_game', { setup: setupFor(model.board) });
  const [moments, lastTook] = [{}, {}];
  const outcomes = { 'not begun': 0, 'kept but not yet shown': 0, shown: 0 };

  for (let kill = 1; kill <= count; kill++) {
    for (let deeds = dice.between(0, 6); deeds > 0; deeds--) {
      const { name, after, act } = await life.plan(model, dice, freshName);
      const began = performance.now();
      await act();
      lastTook[name] = performance.now() - began;
      model = after;
    }

    let [moment, after, wasShown] = ['launch', model, false];
    if (dice.chance(SHARE_AT_LAUNCH)) {
      await life.end();
      const launching = desktop.run(APP, []);
      await sleep(dice.share() * life.launchMs);
      await launching.stop();
    } else {
      const deed = await life.plan(model, dice, freshName);
      [moment, after] = [deed.name, deed.after];
      // The answer to a killed app's last request is an error, or never comes.
      deed.act().then(
        () => (wasShown = true),
        () => {},
      );
      await sleep(dice.share() * 1.2 * (lastTook[moment] ?? 20));
      await life.end();
    }

    life = await Life.begin(desktop);
    const found = await life.read();
    const isDone = wasShown || isDeepStrictEqual(found, after);
    try {
      deepStrictEqual(found, isDone ? after : model);
    } catch (cause) {
      throw new Error(`Kill ${kill}, during ${moment}, changed what was kept.`, { cause });
    }
    model = found;
    moments[moment] = (moments[moment] ?? 0) + 1;
    if (moment !== 'launch')
      outcomes[wasShown ? 'shown' : isDone ? 'kept but not yet shown' : 'not begun']++;
  }

  const list = (tally) => Object.entries(tally).map(([name, times]) => `${name} ${times}`);
  const kept = `${Object.keys(model.games).length} games and ${model.profiles.length} profiles`;
  return `${count} kills (${list(moments).join(', ')}). The last change was: ${list(outcomes).join(', ')}. All ${kept} are there.`;
}
