import {
  commands,
  type Chain,
  type ExerciseId,
  type ExerciseStart,
  type Line,
  type PlayedOut,
  type Reward,
  type Status,
} from '../backend';
import { Hints } from '../coach/hints.svelte';
import { Timeline } from '../coach/timeline.svelte';
import { family } from '../core/family.svelte';
import { screen } from '../core/screen.svelte';
import { play } from '../sound/sounds';

/** After the sound of the line. */
const VERDICT_SOUND_MS = 300;

/** Mistakes and hints, which cost a stop its stars. Leaving and coming back does not undo them. */
const slips: Record<string, number> = {};

/** One learner's try at one exercise. */
export class Attempt {
  readonly timeline: Timeline;
  readonly hints = new Hints(() => (this.#slip(), commands.exerciseHint(this.id, this.played)));
  verdict = $state.raw<Status | { kind: 'miscounted' }>({ kind: 'open' });
  reward = $state.raw<Reward | null>(null);
  playedOut = $state.raw<PlayedOut | null>(null);
  /** Those that were to be counted, once an answer has been given. */
  chains = $state.raw<Chain[] | null>(null);

  constructor(
    readonly id: ExerciseId,
    readonly opened: ExerciseStart,
  ) {
    this.timeline = new Timeline(opened.start);
    this.timeline.runWhileInView();
    this.restart();
  }

  /** Both sides' lines on the board since the start. */
  get played(): Line[] {
    return this.timeline.sketch().lines.slice(this.opened.start.moves.length);
  }

  draw = async (line: Line): Promise<boolean> => {
    const { timeline } = this;
    if (timeline.drawing.has(line)) return false;
    const [{ at, replay }, lines] = [timeline, [...this.played, line]];
    const outcome = await commands.attemptExercise(family.learnerId, this.id, lines, this.#slips);
    if (replay !== timeline.replay || !screen.accept(outcome)) return true;
    this.hints.clear();
    this.#conclude(outcome.data.verdict, outcome.data.reward);
    this.playedOut = outcome.data.playedOut;
    timeline.load(this.playedOut?.replay ?? outcome.data.replay, at + 1);
    timeline.playOut();
    return true;
  };

  async count(answer: number): Promise<void> {
    const outcome = await commands.countChains(family.learnerId, this.id, answer, this.#slips);
    if (!screen.accept(outcome)) return;
    this.chains = outcome.data.chains;
    this.#conclude({ kind: outcome.data.isRight ? 'solved' : 'miscounted' }, outcome.data.reward);
  }

  restart(): void {
    this.hints.clear();
    [this.verdict, this.reward, this.playedOut, this.chains] = [{ kind: 'open' }, null, null, null];
    this.timeline.load(this.opened.start);
    if (!this.opened.hasLastMove) this.timeline.drawing.markFrom(Infinity);
  }

  #conclude(verdict: Attempt['verdict'], reward: Reward | null): void {
    const isNews = verdict.kind !== 'open' && ['open', 'miscounted'].includes(this.verdict.kind);
    this.verdict = verdict;
    this.reward ??= reward;
    if (!isNews) return;
    if (verdict.kind === 'solved') slips[this.#key] = 0;
    else this.#slip();
    setTimeout(() => play(verdict.kind === 'solved' ? 'won' : 'lost'), VERDICT_SOUND_MS);
  }

  get #key(): string {
    return `${family.learnerId} ${this.id.id}`;
  }

  get #slips(): number {
    return slips[this.#key] ?? 0;
  }

  #slip(): void {
    slips[this.#key] = this.#slips + 1;
  }
}
