import { commands, type Plan, type SeatEdit, type Size } from '../backend';
import { screen } from '../core/screen.svelte';

function whoAndWhere({ players, boxes }: Plan): string {
  return JSON.stringify([players.map(({ profile, character }) => [profile, character]), boxes]);
}

/** The game that New game is putting together. The backend works out each change to its seats. */
export class Draft {
  plan: Plan;
  #proposedFor: string;
  #edits: Promise<void> = Promise.resolve();

  constructor(plan: Plan) {
    this.plan = $state(plan);
    this.#proposedFor = whoAndWhere(plan);
  }

  edit(edit: SeatEdit): void {
    const seat = edit.kind === 'name' && this.plan.players[edit.seat];
    if (seat) seat.name = edit.name;
    this.#edits = this.#edits.then(() => this.#apply(edit));
    this.#propose();
  }

  resize(boxes: Size): void {
    this.plan.boxes = boxes;
    this.#propose();
  }

  makeFair(fair: boolean): void {
    Object.assign(this.plan.ways, { fair, headStarts: [] });
    this.#proposedFor = '';
    this.#propose();
  }

  async start(): Promise<void> {
    await this.#edits;
    screen.accept(await commands.startGame(this.plan));
  }

  /** A head start that was changed by hand stays until the players or the board change. */
  #propose(): void {
    this.#edits = this.#edits.then(async () => {
      if (!this.plan.ways.fair || this.#proposedFor === whoAndWhere(this.plan)) return;
      this.#proposedFor = whoAndWhere(this.plan);
      const outcome = await commands.fairHeadStarts(this.plan);
      if (outcome.status === 'ok' && this.plan.ways.fair) this.plan.ways.headStarts = outcome.data;
    });
  }

  async #apply(edit: SeatEdit): Promise<void> {
    const outcome = await commands.editPlan(this.plan, edit);
    if (!screen.accept(outcome)) return;
    // More may have been typed meanwhile.
    if (edit.kind === 'name')
      outcome.data.players.forEach((seat, index) => {
        seat.name = this.plan.players[index]?.name ?? seat.name;
      });
    this.plan = { ...outcome.data, boxes: this.plan.boxes };
  }
}
