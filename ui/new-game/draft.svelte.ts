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
  }

  async start(boxes: Size): Promise<void> {
    await this.#edits;
    screen.accept(await commands.startGame({ ...this.plan, boxes }));
  }

  async #apply(edit: SeatEdit): Promise<void> {
    const outcome = await commands.editPlan(this.plan, edit);
    if (!screen.accept(outcome)) return;
    // More may have been typed meanwhile.
    if (edit.kind === 'name')
      outcome.data.players.forEach((seat, index) => {
        seat.name = this.plan.players[index]?.name ?? seat.name;
      });
    this.plan = outcome.data;
  }
}
