import { spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../../e2e/support/processes.js';

const QUIET_MS = 500;

/** The Orca screen reader, with no voice. Start it before the app, which it lets use AT-SPI. */
export class Orca {
  #said = [];

  static async start(desktop) {
    await until(
      'any other Orca of this user to end',
      () => spawnSync('pgrep', ['-u', String(process.getuid()), '-x', 'orca']).status !== 0,
    );
    delete desktop.env.NO_AT_BRIDGE;
    const orca = new Orca();
    // Its log comes line by line only on a terminal, which `script` gives it.
    // That puts it in another process group, so it is told to end with its parent.
    const orcaItself = 'exec setpriv --pdeathsig KILL orca --disable braille --debug-file /dev/tty';
    const command = ['-qfc', orcaItself, '/dev/null'];
    const { output } = desktop.run('script', command, { SPEECHD_CMD: '/bin/false' });
    createInterface(output).on('line', (line) => {
      const [, words] = /SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=|None|$)/.exec(line) ?? [];
      if (words?.trim()) orca.#said.push(words.trim());
    });
    await until('Orca', () => orca.#said.length > 0);
    return orca;
  }

  /** What it has said since it was last made to forget. */
  heard = () => this.#said.join(' | ');

  /** Returns what it has said, once it has added nothing for a moment. */
  async untilQuiet() {
    for (let before; before !== this.heard(); await sleep(QUIET_MS)) before = this.heard();
    return this.heard();
  }

  forget() {
    this.#said = [];
  }
}
