import { untrack } from 'svelte';
import { commands, progressChannel, type Evaluation, type Sketch } from '../backend';
import { Searcher } from '../coach/searcher.svelte';

const SECONDS = { usual: 4, longer: 60 };
/** While an arrow key is held, positions pass faster than this, and none is searched. */
const SETTLE_MS = 120;
const TICK_MS = 250;

/** The engine's view of whichever position is on the board. */
export class Thinking {
  /** The share of its time that the search has used. Null while there is none. */
  progress = $state<number | null>(0);
  /** Each is kept with its position, so that no other position can show it. */
  #found = $state.raw<{ sketch: Sketch; evaluation: Evaluation }>();
  #longerOn = $state.raw<Sketch>();
  #sketch: () => Sketch;
  #searcher = new Searcher();

  constructor(sketch: () => Sketch) {
    this.#sketch = sketch;
    $effect(() => {
      const [position, seconds] = [sketch(), SECONDS[this.isLonger ? 'longer' : 'usual']];
      this.progress = 0;
      const timer = setTimeout(() => this.#search(position, seconds), SETTLE_MS);
      return () => {
        clearTimeout(timer);
        untrack(() => this.#searcher.stop());
      };
    });
  }

  get evaluation(): Evaluation | undefined {
    return this.#found?.sketch === this.#sketch() ? this.#found.evaluation : undefined;
  }

  get isLonger(): boolean {
    return this.#longerOn === this.#sketch();
  }

  thinkLonger(): void {
    this.#longerOn = this.#sketch();
  }

  stop(): void {
    this.#searcher.stop();
  }

  async #search(sketch: Sketch, seconds: number): Promise<void> {
    const last = await this.#searcher.run((signal) => {
      const began = performance.now();
      const tick = (): number => (this.progress = (performance.now() - began) / seconds / 1000);
      const ticker = setInterval(tick, TICK_MS);
      signal.addEventListener('abort', () => clearInterval(ticker));
      const channel = progressChannel((it: Evaluation) => signal.aborted || this.#note(sketch, it));
      return commands.evaluate(sketch, seconds, channel);
    });
    if (last) this.#note(sketch, last);
    if (sketch === this.#sketch()) this.progress = null;
  }

  /** A second search starts again from estimates, which must not replace the first one's proofs. */
  #note(sketch: Sketch, evaluation: Evaluation): void {
    const known = ({ lines, control }: Evaluation): number =>
      lines.filter(({ proved }) => proved).length + Number(!!control);
    const earlier = this.#found?.sketch === sketch ? known(this.#found.evaluation) : 0;
    if (known(evaluation) >= earlier) this.#found = { sketch, evaluation };
  }
}
