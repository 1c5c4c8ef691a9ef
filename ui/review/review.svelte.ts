import {
  commands,
  progressChannel,
  type BestPlay,
  type Finding,
  type Findings,
  type FindingsSoFar,
  type KeptGame,
  type Line,
  type Replay,
  type RetryVerdict,
  type Setup,
} from '../backend';
import { Searcher } from '../coach/searcher.svelte';
import { sketchOf, Timeline } from '../coach/timeline.svelte';
import { playersOf, type Player } from '../core/players';
import { screen } from '../core/screen.svelte';

/** A step away from the game as it was played, at the move with this index. */
export type Detour = { index: number } & (
  { kind: 'retry'; tried?: Line; attempt?: RetryVerdict } | { kind: 'better'; play: BestPlay }
);

/** One game under review: the coach's findings, and where the user is in it. */
export class GameReview {
  readonly setup: Setup;
  readonly players: Player[];
  readonly played: Replay;
  readonly timeline: Timeline;
  /** By move; they arrive from the end. */
  results = $state.raw<(Finding | undefined)[]>([]);
  summary = $state.raw<Findings | null>(null);
  working = $state(true);
  /** A better line is being worked out. */
  busy = $state(false);
  detour = $state.raw<Detour | null>(null);
  #keyMoments = $state.raw<number[]>([]);
  #touched = false;
  #searcher = new Searcher();

  constructor({ setup, replay }: KeptGame) {
    this.setup = setup;
    this.players = $derived(playersOf(setup.players));
    this.played = replay;
    this.timeline = new Timeline(this.played);
    this.timeline.runWhileInView();
    void this.run();
  }

  /** The findings on the move that the board ends with. */
  get current(): Finding | undefined {
    return this.detour ? undefined : this.results[this.timeline.at - 1];
  }

  /** The key moments; until the review is complete, the dearest faults so far. */
  get moments(): Finding[] {
    return this.#keyMoments.flatMap((index) => this.results[index] ?? []);
  }

  /** Shows the game after this many of its moves. */
  show(count: number): void {
    this.#touched = true;
    this.detour = null;
    this.timeline.load(this.played, count);
  }

  step(by: number): void {
    const count = this.timeline.at + by;
    if (this.detour?.kind === 'better' && count > this.detour.index) this.timeline.goTo(count);
    else this.show(this.detour ? this.detour.index + 1 : count);
  }

  stop(): void {
    this.#searcher.stop();
  }

  retry(index: number): void {
    this.show(index);
    this.detour = { kind: 'retry', index };
  }

  async attempt(line: Line): Promise<void> {
    if (this.detour?.kind !== 'retry') return;
    const { index } = this.detour;
    const moment = this.results[index];
    if (!moment) return;
    const detour = (this.detour = { kind: 'retry', index, tried: line });
    const attempt = await this.#searcher.run(() =>
      commands.judgeRetry(sketchOf(this.played), moment, line),
    );
    if (detour !== this.detour) return;
    if (!attempt) return this.retry(index);
    this.detour = { ...detour, attempt };
    if (attempt.accepted) await this.#branch(index, [line]);
  }

  /** Plays `first` in place of a move, and then best play. */
  async playOut(index: number, first: Line): Promise<void> {
    const [{ at }, { detour }] = [this.timeline, this];
    this.busy = true;
    const sketch = this.timeline.sketch(index);
    const play = await this.#searcher.run(() => commands.bestPlay(sketch, first));
    this.busy = false;
    if (at !== this.timeline.at || detour !== this.detour || !play) return;
    this.detour = { kind: 'better', index, play };
    await this.#branch(index, play.lines);
    if (this.detour?.kind === 'better') this.timeline.playOut(900);
  }

  async #branch(index: number, lines: Line[]): Promise<void> {
    const { detour } = this;
    const outcome = await commands.replaySketch(this.timeline.sketch(index, lines));
    if (detour === this.detour && screen.accept(outcome))
      this.timeline.load(outcome.data, index + 1);
  }

  #note({ moves, keyMoments }: FindingsSoFar): void {
    const results = [...this.results];
    for (const result of moves) results[result.index] = result;
    this.results = results;
    this.#keyMoments = keyMoments;
  }

  async run(): Promise<void> {
    this.working = true;
    const summary = await this.#searcher.run((signal) =>
      commands.studyGame(
        sketchOf(this.played),
        this.setup.players,
        progressChannel((found) => signal.aborted || this.#note(found)),
      ),
    );
    this.working = false;
    if (!summary) return;
    this.summary = summary;
    this.#note(summary);
    if (!this.#touched) this.show(summary.openAt);
  }
}
