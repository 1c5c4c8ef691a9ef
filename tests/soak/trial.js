import { deepStrictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { APP } from '../e2e/support/app.js';
import { Life } from './life.js';
import { Player } from './player.js';

const NOTHING = { games: {}, profiles: [], board: '' };

/** Plays, kills and relaunches the app, and holds it to a model of what it should have kept. */
export class Trial {
  /** The last state that was shown as saved, and each since. A kill may leave any one, whole. */
  states = [NOTHING];
  #lastTook = {};

  constructor(desktop, player) {
    Object.assign(this, { desktop, player, dice: player.dice });
  }

  /** On an empty folder, with a first game set out. */
  static async begin(desktop, dice) {
    const trial = new Trial(desktop, new Player(dice));
    await trial.launch();
    await trial.act(['new game']);
    return trial;
  }

  get model() {
    return this.states.at(-1);
  }

  plan = (among) => this.player.plan(this.life, this.model, among);

  /** Does one deed, and calls `meanwhile` at a random moment of it. */
  async act(among, meanwhile) {
    const { name, after, act } = await this.plan(among);
    const began = performance.now();
    const [isUnsaved] = await Promise.all([act(), meanwhile && this.#within(name).then(meanwhile)]);
    this.#lastTook[name] = performance.now() - began;
    this.#note(after, isUnsaved);
    return isUnsaved;
  }

  /** Returns how many of these deeds were shown under "Not saved". */
  async play(fewest, most) {
    let unsaved = 0;
    for (let left = this.dice.between(fewest, most); left > 0; left--)
      unsaved += Number(await this.act());
    return unsaved;
  }

  async untilSaved() {
    await this.life.untilSaved();
    this.states = [this.model];
  }

  /** Returns the deed's name, the model after it, and whether it had been shown. */
  async killInDeed() {
    const { name, after, act } = await this.plan();
    let isUnsaved;
    // The answer to a killed app's last request is an error, or never comes.
    act().then(
      (answer) => (isUnsaved = answer),
      () => {},
    );
    await this.#within(name);
    await this.life.kill();
    this.#note(after, isUnsaved ?? true);
    return { name, after, wasShown: isUnsaved !== undefined };
  }

  async killInLaunch() {
    const launching = this.desktop.run(APP, []);
    await sleep(this.dice.share() * this.life.launchMs);
    await launching.stop();
  }

  /** Throws unless the app comes back with one of the states. */
  async launch() {
    this.life = await Life.begin(this.desktop);
    this.settleOn(await this.read());
  }

  /** Saved or not, a running app has everything. */
  async checkRunning() {
    deepStrictEqual(await this.read(), this.model);
  }

  async read() {
    const { found, problem } = await this.life.read(this.player.ids);
    deepStrictEqual(problem, null);
    return found;
  }

  settleOn(found) {
    if (!this.states.some((state) => isDeepStrictEqual(found, state)))
      deepStrictEqual(found, this.states[0]);
    this.states = [found];
  }

  toString() {
    const { games, profiles } = this.model;
    return `All ${Object.keys(games).length} games and ${profiles.length} profiles are there.`;
  }

  #within = (deed) => sleep(this.dice.share() * 1.2 * (this.#lastTook[deed] ?? 20));

  #note(state, mayBeLost) {
    this.states = mayBeLost ? [...this.states, state] : [state];
  }
}
