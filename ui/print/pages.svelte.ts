import { commands, type PrintJob } from '../backend';
import { wordError } from '../text/errors';

/** The pages of a job, as image addresses. The old ones stay up until the new ones come. */
export class Pages {
  images = $state.raw<string[]>([]);
  problem = $state('');
  #shown = $state.raw<PrintJob | null>(null);
  #job: () => PrintJob | null;
  #isAsking = $state(false);

  constructor(job: () => PrintJob | null) {
    this.#job = job;
    // One request at a time, so that typing a heading builds no backlog.
    $effect(() => {
      const wanted = job();
      if (wanted && wanted !== this.#shown && !this.#isAsking) void this.#ask(wanted);
    });
  }

  get areCurrent(): boolean {
    return this.#shown === this.#job() && this.images.length > 0;
  }

  async #ask(job: PrintJob): Promise<void> {
    this.#isAsking = true;
    const outcome = await commands.previewSheets(job);
    this.images = outcome.status === 'ok' ? outcome.data.map(asImage) : [];
    this.problem = outcome.status === 'ok' ? '' : wordError(outcome.error).cause;
    this.#shown = job;
    this.#isAsking = false;
  }
}

/** As an image, a page can neither run nor restyle anything in the app. */
function asImage(svg: string): string {
  return `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
}
