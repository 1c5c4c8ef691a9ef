import { commands, type Outcome, type Preview, type Size } from '../backend';

/** A text as it reads with the player's answers so far. It follows both as they change. */
export class TextReading {
  boxes = $state.raw<Size | null>(null);
  flip = $state(false);
  turn = $state<number | null>(null);
  preview = $state.raw<Preview>();

  readonly #ask: () => Promise<Outcome<Preview>>;

  /** `inView` is the board for a list with no size, until another is chosen. */
  constructor(text: () => string, inView: () => Size | null) {
    this.#ask = () =>
      commands.previewText(text(), inView(), {
        boxes: this.boxes,
        flip: this.flip,
        turn: this.turn,
      });

    // The players of another diagram are other players.
    $effect.pre(() => {
      void text();
      this.turn = null;
    });

    // The last preview stays until the next, so that the control in use keeps the focus.
    $effect(() => {
      let isWanted = true;
      void this.#ask().then((outcome) => {
        if (isWanted && outcome.status === 'ok') this.preview = outcome.data;
      });
      return () => (isWanted = false);
    });
  }

  /** The game as the text of a save, which leaves nothing open. */
  async settled(): Promise<Outcome<string>> {
    const outcome = await this.#ask();
    if (outcome.status === 'error') return outcome;
    const { verdict } = outcome.data;
    if (verdict.kind === 'read') return { status: 'ok', data: verdict.save };
    return { status: 'error', error: { kind: 'badPaste', cause: verdict.cause } };
  }
}
