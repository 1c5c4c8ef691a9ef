import {
  commands,
  progressChannel,
  type Finding,
  type Findings,
  type FindingsSoFar,
  type Hint,
  type KeptGame,
  type Line,
  type Outcome,
  type Replay,
  type RetryVerdict,
  type Setup,
} from '../backend';
import { sameLine } from '../board/geometry';
import { Searcher } from '../coach/searcher.svelte';
import { cutAt, sketchOf, Timeline } from '../coach/timeline.svelte';
import { playersOf, type Player } from '../core/players';
import { screen, type Scene } from '../core/screen.svelte';

/** Another try at the move with this index. */
export interface Retry {
  index: number;
  tried?: Line;
  attempt?: RetryVerdict;
}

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
  /** The note says why the game was lost, in place of what the move on the board did. */
  showsVerdict = $state(false);
  retry = $state.raw<Retry | null>(null);
  #keyMoments = $state.raw<number[]>([]);
  #touched = false;
  #searcher = new Searcher();

  constructor({ setup, replay }: KeptGame) {
    this.setup = setup;
    this.players = $derived(playersOf(setup.players));
    this.played = replay;
    this.timeline = new Timeline(this.played);
    void this.run();
  }

  /** The findings on the move that the board ends with. */
  get current(): Finding | undefined {
    return this.retry ? undefined : this.results[this.timeline.at - 1];
  }

  /** The key moments; until the review is complete, the dearest faults so far. */
  get moments(): Finding[] {
    return this.#keyMoments.flatMap((index) => this.results[index] ?? []);
  }

  /** How many moves of the game lead to the one being looked at. */
  get at(): number {
    return this.retry ? this.retry.index + 1 : this.timeline.at;
  }

  get hasVerdict(): boolean {
    return !!this.summary && (this.summary.loser !== null || this.summary.decisive !== null);
  }

  /** The position before a move. */
  sceneBefore(index: number): Scene {
    return { start: cutAt(this.played, index), players: () => this.players };
  }

  /** Shows the game after this many of its moves. */
  show(count: number): void {
    this.#touched = true;
    [this.retry, this.showsVerdict] = [null, false];
    this.timeline.load(this.played, count);
  }

  showVerdict(): void {
    this.show(this.summary?.openAt ?? 0);
    this.showsVerdict = this.hasVerdict;
  }

  /** False if the line is no move of this game. */
  showMoveOf(line: Line): boolean {
    const index = this.played.moves.findIndex((move) => sameLine(move.line, line));
    if (index >= 0) this.show(index + 1);
    return index >= 0;
  }

  stop(): void {
    this.#searcher.stop();
  }

  tryAgain(index: number): void {
    this.show(index);
    this.retry = { index };
  }

  askHint(): Promise<Outcome<Hint | null>> {
    const moment = this.results[this.retry?.index ?? -1];
    if (!moment) return Promise.resolve({ status: 'ok', data: null });
    return commands.retryHint(sketchOf(this.played), moment);
  }

  async attempt(line: Line): Promise<void> {
    const moment = this.results[this.retry?.index ?? -1];
    if (!moment) return;
    const { index } = moment;
    const retry = (this.retry = { index, tried: line });
    const attempt = await this.#searcher.run(() =>
      commands.judgeRetry(sketchOf(this.played), moment, line),
    );
    const drawn =
      attempt?.accepted && (await commands.replaySketch(sketchOf(this.played, index, [line])));
    if (retry !== this.retry) return;
    this.retry = attempt ? { ...retry, attempt } : { index };
    if (drawn && screen.accept(drawn)) this.timeline.load(drawn.data);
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
    if (!this.#touched) this.showVerdict();
  }
}
