import { deepStrictEqual } from 'node:assert';
import { App } from '../e2e/support/app.js';
import { until, untilEnded } from '../e2e/support/processes.js';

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

/**
 * Runs in the page. Sends any command, and waits until the page shows its outcome. Returns whether
 * the page then says "Not saved".
 */
async function perform(name, args) {
  const { invoke } = window.__TAURI_INTERNALS__;
  await invoke(name, args).catch((error) => {
    throw new Error(`${name} failed: ${JSON.stringify(error)}`);
  });
  for (;;) {
    const { moveCount, autosaveError } = (await invoke('query_game')).status;
    const alerts = [...document.querySelectorAll('[role=alert]')];
    const warns = alerts.some(({ textContent }) => textContent.includes('Not saved'));
    const shown = Number(document.querySelector('svg#board').dataset.moves);
    if (shown === moveCount && warns === (autosaveError !== null)) return warns;
  }
}

/** One run of the app, from its launch to its end. */
export class Life {
  static async begin(desktop) {
    const life = new Life();
    const began = performance.now();
    life.app = await App.launch(desktop);
    life.launchMs = performance.now() - began;
    life.pid = Number(desktop.xdotool('getwindowpid', life.app.window));
    return life;
  }

  /** What the app has, in the form of the model. `ids` holds each game's id, which is for life. */
  async read(ids) {
    const { games, shown, state, profiles } = JSON.parse(await this.app.run(readKept));
    deepStrictEqual(shown, state.moves.length);
    const kept = {};
    for (const { id, contents, deleted } of games) {
      if (contents.kind !== 'game') throw new Error(`Unreadable: ${JSON.stringify(contents)}`);
      const { name } = contents.setup.players[0];
      if (kept[name]) throw new Error(`${name} is kept twice.`);
      if ((ids[name] ??= id) !== id) throw new Error(`${name} has changed its id.`);
      kept[name] = { lines: contents.moves.map(({ line }) => line), deleted };
    }
    const board = state.setup.players[0].name;
    const onBoard = state.moves.map(({ line }) => line);
    deepStrictEqual(onBoard, kept[board]?.lines ?? []);
    const names = profiles.map(({ persona }) => persona.name).sort();
    return { found: { games: kept, profiles: names, board }, problem: state.status.problem };
  }

  /** Returns whether its outcome was shown under "Not saved". */
  perform = (name, args) => this.app.run(perform, name, args);

  saysNotSaved = () => this.perform('query_game', {});

  untilSaved = () => until('“Not saved” to go', async () => !(await this.saysNotSaved()));

  /** Unlike the app's own `kill`, it loses no time in looking for the process. */
  async kill() {
    process.kill(this.pid, 'SIGKILL');
    await untilEnded(this.pid);
    await this.app.driver.stop();
  }
}
