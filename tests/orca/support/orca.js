import { createInterface } from 'node:readline';
import { until } from '../../e2e/support/processes.js';

/** The Orca screen reader, with no voice. Start it before the app, which it lets use AT-SPI. */
export class Orca {
  #said = [];

  static async start(desktop) {
    delete desktop.env.NO_AT_BRIDGE;
    const orca = new Orca();
    // Its log comes line by line only on a terminal, which `script` gives it.
    const command = ['-qfc', 'orca --disable braille --debug-file /dev/tty', '/dev/null'];
    const { output } = desktop.run('script', command, { SPEECHD_CMD: '/bin/false' });
    createInterface(output).on('line', (line) => {
      const [, words] = /SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=|None|$)/.exec(line) ?? [];
      if (words?.trim()) orca.#said.push(words.trim());
    });
    await until('Orca, which runs only once for each user', () => orca.#said.length > 0);
    return orca;
  }

  /** What it has said since it was last made to forget. */
  heard = () => this.#said.join(' | ');

  forget() {
    this.#said = [];
  }
}
