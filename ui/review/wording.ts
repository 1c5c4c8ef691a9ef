import type { Attempt, Line, MoveReview } from '../backend';
import { wordFact } from '../coach/wording';
import { speakOf, type Player } from '../core/players';
import { t } from '../text';

/** What happened in a move, what it cost, and whether it changed the result. */
export function wordMove(result: MoveReview, who: Player | undefined): string {
  const { fact, grade, cost, proved, player, before, after } = result;
  if (!fact) return grade === 'best' ? t('review.best', speakOf(who)) : t('review.unjudged');
  const outcome = (boxes = 0): string =>
    boxes === 0 ? 'tie' : boxes > 0 === (player === 0) ? 'win' : 'loss';
  return [
    wordFact(fact, who),
    cost > 0 && t('review.cost', { count: cost, proved }),
    grade === 'blunder' &&
      t('review.blunder', { before: outcome(before?.boxes), after: outcome(after?.boxes) }),
  ]
    .filter(Boolean)
    .join(' ');
}

export function wordRetry(tried: Line | undefined, attempt: Attempt | undefined): string {
  if (!attempt) return t(tried ? 'coach.thinking' : 'review.findBody');
  const { accepted, cost: count, proved } = attempt;
  if (accepted) return t('review.found', { proved });
  return count > 0 ? t('review.notFound', { count, proved }) : t('review.unsure');
}
