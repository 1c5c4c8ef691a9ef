import {
  commands,
  type Line,
  type Replay,
  type Sketch,
  type StudyEdit,
  type StudyView,
} from '../backend';
import { sameLine } from '../board/geometry';
import { sketchOf, Timeline } from '../coach/timeline.svelte';
import { playersOf, type Player } from '../core/players';
import { screen } from '../core/screen.svelte';

/** One study on the analysis board, and the place in it that is shown. A node is its index. */
export class OpenStudy {
  view: StudyView;
  readonly timeline: Timeline;
  /** Here one person plays both sides, so nobody is "you". */
  readonly players: Player[];
  /** For each node. The first goes on with its line of play. */
  readonly children: number[][];
  /** Of the position on the board. */
  readonly sketch: Sketch;
  #at = $state(0);
  /** Stepping forward goes back the way that was last come. */
  #furthest: Line[] = [];
  #edits: Promise<unknown> = Promise.resolve();

  constructor(view: StudyView) {
    this.view = $state.raw(view);
    const { seats } = view;
    this.players = $derived(playersOf(seats, false));
    this.children = $derived.by(() => {
      const children = this.view.nodes.map((): number[] => []);
      this.view.nodes.forEach(({ parent }, node) => children[parent ?? -1]?.push(node));
      return children;
    });
    this.timeline = new Timeline(this.#replayTo(view.at));
    this.sketch = $derived(sketchOf(this.timeline.replay));
    this.goTo(view.at);
  }

  get at(): number {
    return this.#at;
  }

  /** The lines from the study's start to the board. */
  get place(): Line[] {
    return this.sketch.lines.slice(this.view.start.moves.length);
  }

  get isOnMainLine(): boolean {
    return this.#pathTo(this.at).every((node) => this.#siblingsOf(node)[0] === node);
  }

  goTo(node: number): void {
    this.#at = node;
    this.timeline.load(this.#replayTo(node));
    if (node === 0) this.timeline.drawing.markFrom(Infinity);
    const { place } = this;
    const isOnTheWay = place.every((line, index) => this.#isAt(index, line));
    if (!isOnTheWay) this.#furthest = place;
  }

  /** By one move, or by infinitely many. */
  step(by: number): void {
    if (by < 0) return this.goTo(by === -1 ? (this.view.nodes[this.at]?.parent ?? 0) : 0);
    let [node, depth] = [this.at, this.place.length];
    for (let left = by; left > 0; left--, depth++) {
      const next = this.#childBy(node, this.#furthest[depth]) ?? this.children[node]?.[0];
      if (next === undefined) break;
      node = next;
    }
    this.goTo(node);
  }

  /** To another move from the same position. */
  switchMove(by: number): void {
    const siblings = this.#siblingsOf(this.at);
    this.goTo(siblings[siblings.indexOf(this.at) + by] ?? this.at);
  }

  /** False if the line was there from the start. */
  goToMoveOf(line: Line): boolean {
    const node = this.#pathTo(this.at).find((it) => this.#drew(it, line));
    if (node !== undefined) this.goTo(node);
    return node !== undefined;
  }

  /** Edits wait their turn, so each starts from the place that the last one led to. */
  edit(edit: StudyEdit): Promise<'done' | 'mustTake' | 'refused'> {
    const done = this.#edits.then(async () => {
      const outcome = await commands.editStudy(this.view.id, this.place, edit);
      const refusal = outcome.status === 'error' && outcome.error.kind;
      if (refusal === 'mustTake') return refusal;
      if (refusal === 'lineTaken' || !screen.accept(outcome)) return 'refused';
      this.view = outcome.data;
      this.goTo(outcome.data.at);
      return 'done';
    });
    this.#edits = done;
    return done;
  }

  /** It goes to the place where it was typed, wherever the board has gone since. */
  comment(text: string): void {
    const { place, view } = this;
    this.#edits = this.#edits.then(async () => {
      const outcome = await commands.editStudy(view.id, place, { kind: 'comment', text });
      if (screen.accept(outcome)) this.refresh(outcome.data);
    });
  }

  /** Takes a later state of this study, and stays at the same place if that is still in it. */
  refresh(view: StudyView): void {
    const { place } = this;
    this.view = view;
    let node = 0;
    for (const line of place) {
      const next = this.#childBy(node, line);
      if (next === undefined) return this.goTo(node);
      node = next;
    }
    this.#at = node;
  }

  #replayTo(node: number): Replay {
    const { start, nodes } = this.view;
    const moves = this.#pathTo(node).flatMap((it) => nodes[it]?.played ?? []);
    return { ...start, moves: [...start.moves, ...moves], turn: nodes[node]?.turn ?? null };
  }

  #pathTo(last: number): number[] {
    const path = [];
    for (let node = last; node > 0; node = this.view.nodes[node]?.parent ?? 0) path.push(node);
    return path.reverse();
  }

  #siblingsOf(node: number): number[] {
    return this.children[this.view.nodes[node]?.parent ?? -1] ?? [];
  }

  #childBy(node: number, line: Line | undefined): number | undefined {
    return line && this.children[node]?.find((child) => this.#drew(child, line));
  }

  #drew(node: number, line: Line): boolean {
    const played = this.view.nodes[node]?.played;
    return !!played && sameLine(played.line, line);
  }

  #isAt(index: number, line: Line): boolean {
    const known = this.#furthest[index];
    return !!known && sameLine(known, line);
  }
}
