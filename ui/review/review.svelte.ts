import {
  commands,
  progressChannel,
  type Attempt,
  type BestPlay,
  type KeptGame,
  type Line,
  type MoveReview,
  type Replay,
  type Review,
  type Setup,
} from '../backend';
import { Searcher } from '../coach/searcher.svelte';
import { sketchOf, Timeline } from '../coach/timeline.svelte';
import { playersOf, type Player } from '../core/players';
import { screen } from '../core/screen.svelte';

const MOMENTS_SO_FAR = 5;

/** A step away from the game as it was played, at the move with this index. */
export type Detour = { index: number } & (
  { kind: 'retry'; tried?: Line; attempt?: Attempt } | { kind: 'better'; play: BestPlay }
);

/** One game under review: the coach's findings, and where the user is in it. */
export class GameReview {
  readonly setup: Setup;
  readonly players: Player[];
  readonly played: Replay;
  readonly timeline: Timeline;
  /** By move; they arrive from the end. */
  results = $state.raw<(MoveReview | undefined)[]>([]);
  summary = $state.raw<Review | null>(null);
  working = $state(true);
  /** A better line is being worked out. */
  busy = $state(false);
  detour = $state.raw<Detour | null>(null);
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
  get current(): MoveReview | undefined {
    return this.detour ? undefined : this.results[this.timeline.at - 1];
  }

  /** The key moments; until the review is complete, the dearest faults so far. */
  get moments(): MoveReview[] {
    if (this.summary) return this.summary.keyMoments.flatMap((index) => this.results[index] ?? []);
    const faults = this.results.filter((result): result is MoveReview => !!result?.cost);
    return faults
      .sort((a, b) => b.cost - a.cost)
      .slice(0, MOMENTS_SO_FAR)
      .sort((a, b) => a.index - b.index);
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
    const detour = (this.detour = { kind: 'retry', index, tried: line });
    const outcome = await commands.tryAgain(index, line);
    if (detour !== this.detour) return;
    if (!screen.accept(outcome)) return this.retry(index);
    // A guess can't overrule a proof that the line played was wrong.
    const accepted = outcome.data.accepted && outcome.data.proved === this.results[index]?.proved;
    this.detour = { ...detour, attempt: { ...outcome.data, accepted } };
    if (accepted) await this.#branch(index, [line]);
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

  #note(batch: MoveReview[]): void {
    const results = [...this.results];
    for (const result of batch) results[result.index] = result;
    this.results = results;
  }

  async run(): Promise<void> {
    this.working = true;
    const summary = await this.#searcher.run((signal) =>
      commands.reviewGame(
        sketchOf(this.played),
        progressChannel((batch) => signal.aborted || this.#note(batch)),
      ),
    );
    this.working = false;
    if (!summary) return;
    this.summary = summary;
    this.results = summary.moves;
    const own = this.moments.filter(({ player }) => !this.players[player]?.computer);
    const first =
      summary.decisive ??
      (own.sort((a, b) => b.cost - a.cost || b.index - a.index)[0] ?? this.moments[0])?.index;
    if (!this.#touched) this.show(first === undefined ? 0 : first + 1);
  }
}
