import type { Line, Size, Square, StudySource, Variant } from '../backend';
import { Drawing } from '../board/drawing.svelte';
import { sameLine, sides } from '../board/geometry';
import { hasBox } from '../board/shape';
import type { OpenStudy } from './study.svelte';

interface Marks {
  drawn: Line[];
  owners: [Square, number][];
}

const sameBox = (a: Square, b: Square): boolean => a.column === b.column && a.row === b.row;

/** A position that is being set up. No rules apply until it is done. */
export class Draft {
  turn: number;
  mustTake: boolean;
  misere: boolean;
  readonly drawing: Drawing;
  #history: Marks[];
  #study: OpenStudy;
  #size: Size;

  constructor(study: OpenStudy) {
    const { drawing, turn } = study.timeline;
    const { boxes, variant = {}, lines } = study.sketch;
    const owned = drawing.tiles.flatMap((tile) => tile.boxes);
    const owners = owned.map(({ player, ...box }): [Square, number] => [box, player]);
    [this.#study, this.#size] = [study, boxes];
    this.#history = $state.raw([{ drawn: [...(variant.drawn ?? []), ...lines], owners }]);
    this.turn = $state(turn ?? 0);
    this.mustTake = $state(!!variant.mustTake);
    this.misere = $state(!!variant.misere);
    this.drawing = $derived.by(() => {
      const { drawn, owners } = this.marks;
      const drawing = new Drawing(boxes, [], Infinity, { drawn, handicap: variant.handicap });
      for (const [box, player] of owners) drawing.own(box, player);
      return drawing;
    });
  }

  get marks(): Marks {
    return this.#history.at(-1) ?? { drawn: [], owners: [] };
  }

  get canUndo(): boolean {
    return this.#history.length > 1;
  }

  get source(): StudySource {
    const { turn, mustTake, misere } = this;
    const { sketch, view } = this.#study;
    const variant: Variant = { handicap: sketch.variant?.handicap, mustTake, misere };
    const board = { ...sketch, variant, lines: [] };
    return { kind: 'setUp', sketch: board, seats: view.seats, turn, ...this.marks };
  }

  /** A box that this closes goes to the player to move. No other box changes hands. */
  toggle(line: Line): void {
    const { drawn, owners } = this.marks;
    const hasIt = (box: Square): boolean => sides(box).some((side) => sameLine(side, line));
    if (this.drawing.has(line)) {
      const kept = drawn.filter((other) => !sameLine(other, line));
      return this.#change({ drawn: kept, owners: owners.filter(([box]) => !hasIt(box)) });
    }
    const { column, row, direction } = line;
    const before = direction === 'across' ? { column, row: row - 1 } : { column: column - 1, row };
    const closed = [before, { column, row }]
      .filter((box) => hasBox(this.#size, box))
      .filter((box) => sides(box).every((side) => sameLine(side, line) || this.drawing.has(side)));
    const taken = closed.map((box): [Square, number] => [box, this.turn]);
    this.#change({ drawn: [...drawn, line], owners: [...owners, ...taken] });
  }

  swapOwner(box: Square): void {
    const { drawn, owners } = this.marks;
    const swapped = owners.map(([other, player]): [Square, number] => [
      other,
      sameBox(other, box) ? 1 - player : player,
    ]);
    this.#change({ drawn, owners: swapped });
  }

  clear(): void {
    this.#change({ drawn: [], owners: [] });
  }

  undo(): void {
    if (this.canUndo) this.#history = this.#history.slice(0, -1);
  }

  #change(marks: Marks): void {
    this.#history = [...this.#history, marks];
  }
}
