import { commands, type Line, type Replay, type Seat, type Sketch } from '../backend';
import { sameLine } from '../board/geometry';
import { Timeline } from '../coach/timeline.svelte';
import { playersOf, UNNAMED, type Player } from '../core/players';
import { screen, type Position } from '../core/screen.svelte';

/** The board that Learn opens, as it was last left. One that comes from another page is its own. */
let ownBoard: Position = {
  replay: {
    boxes: { columns: 3, rows: 3 },
    players: 2,
    starter: 0,
    variant: {},
    moves: [],
    turn: 0,
  },
  at: 0,
  seats: UNNAMED,
};

/** The position on an analysis board, and the ways to change it. */
export class AnalysisBoard {
  readonly seats: Seat[];
  readonly players: Player[];
  timeline: Timeline;
  readonly sketch: Sketch;

  constructor(from: Position | undefined) {
    const { replay, at, seats } = from ?? ownBoard;
    this.seats = seats;
    // Here one person plays both sides, so nobody is "you".
    this.players = $derived(playersOf(seats, false));
    this.timeline = $state.raw(new Timeline(replay, at));
    this.sketch = $derived(this.timeline.sketch());
    if (from) return;
    $effect(() => {
      ownBoard = { replay: this.timeline.replay, at: this.timeline.at, seats };
    });
  }

  /** Resolves to false if a line is taken. */
  async change(to: Partial<Sketch>): Promise<boolean> {
    const before = this.sketch;
    const outcome = await commands.replaySketch({ ...before, ...to });
    if (outcome.status === 'error' && outcome.error.kind === 'lineTaken') return false;
    if (screen.accept(outcome) && before === this.sketch) this.timeline.load(outcome.data);
    return true;
  }

  toggle = (line: Line): Promise<boolean> => {
    const { lines } = this.sketch;
    const others = lines.filter((drawn) => !sameLine(drawn, line));
    return this.change({ lines: others.length < lines.length ? others : [...others, line] });
  };

  setUp = (replay: Replay): void => {
    this.timeline = new Timeline(replay);
  };
}
