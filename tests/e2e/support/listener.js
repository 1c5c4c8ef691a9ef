import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { until } from './processes.js';

const SCRIPT = fileURLToPath(new URL('atspi.py', import.meta.url));

const flatten = (node) => [node, ...node.children.flatMap(flatten)];

/** What a screen reader is told. Make it before the app starts, which it lets use AT-SPI. */
export class Listener {
  /** The text added to live regions so far, as AT-SPI events. */
  announced = [];
  #waiting = [];
  #script;

  constructor(desktop) {
    delete desktop.env.NO_AT_BRIDGE;
    // The system's own Python is the one that has its bindings.
    this.#script = desktop.run('/usr/bin/python3', [SCRIPT]);
    createInterface(this.#script.output).on('line', (line) => {
      const message = JSON.parse(line);
      if ('announced' in message) this.announced.push(message.announced);
      else this.#waiting.shift()(message);
    });
  }

  async #ask(...request) {
    this.#script.write(`${JSON.stringify(request)}\n`);
    const { answer, error } = await Promise.race([
      new Promise((answered) => this.#waiting.push(answered)),
      this.#script.exited.then(() => ({ error: 'atspi.py has ended' })),
    ]);
    if (error) throw new Error(error);
    return answer;
  }

  /** The page's node, with its `role`, `name`, `text`, `live`, `states` and `children`. */
  tree = () => until('the accessibility tree', () => this.#ask('tree'));

  nodes = async () => flatten(await this.tree());

  press(name) {
    return until(`a button called ${name}`, () => this.#ask('press', name));
  }

  untilShown(words) {
    return until(words, async () =>
      (await this.nodes()).some(({ name, text }) => `${name} ${text}`.includes(words)),
    );
  }
}
