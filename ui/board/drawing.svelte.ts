import type { Line, Move, Size, Square, Variant } from '../backend';
import { neighbours, sameLine, sides, type Point } from './geometry';
import { dotsBetween, hasBox, hasDot, hasLine, lineOn } from './shape';

/** A tile has at most as many dots a side as this. */
const TILE = 6;

interface DrawnLine extends Line {
  player: number;
  /** The index of its move. */
  index: number;
}

interface OwnedBox extends Square {
  player: number;
}

/**
 * A patch of the board with its own few SVG paths. A move rewrites only the tiles that it touches,
 * so it costs the same on any board.
 */
export class Tile {
  /** The lines that were there before the first move. */
  readonly given: Line[] = [];
  lines: DrawnLine[];
  boxes: OwnedBox[];
  /** The lines of the last turn are those with at least this index. */
  markedFrom = $state(Infinity);

  constructor(
    readonly from: Point,
    readonly to: Point,
  ) {
    this.lines = $state.raw([]);
    this.boxes = $state.raw([]);
  }
}

function placesOf({ from, to }: Tile): Square[] {
  return dotsBetween(from, to).map(({ x, y }) => ({ column: x, row: y }));
}

/** The lines and boxes on a board, arranged for drawing. */
export class Drawing {
  readonly size: Size;
  readonly tiles: Tile[] = [];
  /** The move that has just been added, which the board animates. */
  fresh = $state.raw<Move | null>(null);
  count = $state(0);
  #moves: Move[] = [];
  #handicap: number[];
  #tilesAcross: number;
  #marked: Tile[] = [];
  #markedFrom = Infinity;

  constructor(size: Size, moves: Move[] = [], lastTurnStart = Infinity, variant: Variant = {}) {
    this.size = size;
    this.#handicap = variant.handicap ?? [];
    this.#tilesAcross = Math.floor(size.columns / TILE) + 1;
    for (let y = 0; y <= size.rows; y += TILE) {
      for (let x = 0; x <= size.columns; x += TILE) {
        const to = {
          x: Math.min(x + TILE - 1, size.columns),
          y: Math.min(y + TILE - 1, size.rows),
        };
        this.tiles.push(new Tile({ x, y }, to));
      }
    }
    for (const line of variant.drawn ?? []) this.#tileAt(line).given.push(line);
    for (const move of moves) this.#place(move, (list, item) => (list.push(item), list));
    this.count = moves.length;
    this.markFrom(lastTurnStart);
  }

  get last(): Move | undefined {
    return this.#moves[this.count - 1];
  }

  get moves(): Move[] {
    return [...this.#moves];
  }

  /** A player's boxes, with any handicap. */
  scoreOf(seat: number): number {
    return this.tiles.reduce(
      (sum, { boxes }) => sum + boxes.filter(({ player }) => player === seat).length,
      this.#handicap[seat] ?? 0,
    );
  }

  /** The dots that a free line leads to. */
  reachableFrom(dot: Point): Point[] {
    return neighbours(dot).filter((other) => {
      const line = lineOn(this.size, dot, other);
      return line && !this.has(line);
    });
  }

  dotsOf({ from, to }: Tile): Point[] {
    const dots = dotsBetween(from, to);
    return this.size.shape ? dots.filter((dot) => hasDot(this.size, dot)) : dots;
  }

  linesOf(tile: Tile): Line[] {
    const lines = placesOf(tile).flatMap((dot): Line[] => [
      { ...dot, direction: 'across' },
      { ...dot, direction: 'down' },
    ]);
    return lines.filter((line) => hasLine(this.size, line));
  }

  boxesOf(tile: Tile): Square[] {
    return placesOf(tile).filter((box) => hasBox(this.size, box));
  }

  freeLines(tile: Tile): Line[] {
    return this.linesOf(tile).filter((line) => !this.has(line));
  }

  freeBoxes(tile: Tile): Square[] {
    return this.boxesOf(tile).filter((box) => this.ownerOf(box) === undefined);
  }

  boxesWithSides(count: number): Square[] {
    return this.tiles
      .flatMap((tile) => this.freeBoxes(tile))
      .filter((box) => sides(box).filter((side) => this.has(side)).length === count);
  }

  ownerOf({ column, row }: Square): number | undefined {
    return this.#tileAt({ column, row }).boxes.find(
      (box) => box.column === column && box.row === row,
    )?.player;
  }

  has(line: Line): boolean {
    const { lines, given } = this.#tileAt(line);
    const isIt = (drawn: Line): boolean => sameLine(drawn, line);
    return lines.some(isIt) || given.some(isIt);
  }

  add(move: Move): void {
    this.#place(move, (list, item) => [...list, item]);
    this.count = this.#moves.length;
    this.fresh = move;
    if (this.count > this.#markedFrom) this.#mark(move);
  }

  /** Gives a box to a player by no move, for a position that is being set up. */
  own(box: Square, player: number): void {
    const tile = this.#tileAt(box);
    tile.boxes = [...tile.boxes, { ...box, player }];
  }

  takeBack(count: number): void {
    for (const move of this.#moves.splice(this.#moves.length - count)) {
      const tile = this.#tileAt(move.line);
      tile.lines = tile.lines.slice(0, -1);
      for (const owner of move.boxes.map((box) => this.#tileAt(box)))
        owner.boxes = owner.boxes.slice(0, -1);
    }
    this.count = this.#moves.length;
    this.fresh = null;
  }

  /** Marks the lines from this move on as the last turn's. */
  markFrom(index: number): void {
    if (index === this.#markedFrom) return;
    for (const tile of this.#marked.splice(0)) tile.markedFrom = Infinity;
    this.#markedFrom = index;
    for (const move of this.#moves.slice(index)) this.#mark(move);
  }

  #mark(move: Move): void {
    const tile = this.#tileAt(move.line);
    if (tile.markedFrom === this.#markedFrom) return;
    tile.markedFrom = this.#markedFrom;
    this.#marked.push(tile);
  }

  /** `append` must copy a list that is already on screen, for the change to be noticed. */
  #place(move: Move, append: <T>(list: T[], item: T) => T[]): void {
    const { line, player } = move;
    const tile = this.#tileAt(line);
    tile.lines = append(tile.lines, { ...line, player, index: this.#moves.length });
    for (const box of move.boxes) {
      const owner = this.#tileAt(box);
      owner.boxes = append(owner.boxes, { ...box, player });
    }
    this.#moves.push(move);
  }

  #tileAt({ column, row }: Square): Tile {
    const tile = this.tiles[Math.floor(row / TILE) * this.#tilesAcross + Math.floor(column / TILE)];
    if (!tile) throw new RangeError(`(${column}, ${row}) is off the board`);
    return tile;
  }
}
