import { commands, type Plan, type SeatEdit, type Size } from '../backend';
import { screen } from '../core/screen.svelte';

/** The game that New game is putting together. The backend works out each change to its seats. */
export class Draft {
  plan: Plan;
  #edits: Promise<void> = Promise.resolve();

  constructor(plan: Plan) {
    this.plan = $state(plan);
  }

  edit(edit: SeatEdit): void {
    const seat = edit.kind === 'name' && this.plan.players[edit.seat];
    if (seat) seat.name = edit.name;
    this.#edits = this.#edits.then(() => this.#apply(edit));
    if (edit.kind !== 'colour') this.#propose();
  }

  resize(boxes: Size): void {
    this.plan.boxes = boxes;
    this.#propose();
  }

  makeFair(fair: boolean): void {
    Object.assign(this.plan.ways, { fair, headStarts: [] });
    this.#propose();
  }

  async start(): Promise<void> {
    await this.#edits;
    screen.accept(await commands.startGame(this.plan));
  }

  #propose(): void {
    this.#edits = this.#edits.then(async () => {
      const outcome = this.plan.ways.fair && (await commands.fairHeadStarts(this.plan));
      if (outcome && outcome.status === 'ok' && this.plan.ways.fair)
        this.plan.ways.headStarts = outcome.data;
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
