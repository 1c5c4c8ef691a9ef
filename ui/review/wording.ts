import type { MoveReview } from '../backend';
import { wordFact } from '../coach/wording';
import { t } from '../text';

/** What happened in a move, what it cost, and whether it changed the result. */
export function wordMove(result: MoveReview, name: string): string {
  const { fact, grade, cost, proved, player, before, after } = result;
  if (!fact) return grade === 'best' ? t('review.best', { name }) : t('review.unjudged');
  const outcome = (boxes = 0): string =>
    boxes === 0 ? 'tie' : boxes > 0 === (player === 0) ? 'win' : 'loss';
  return [
    wordFact(fact, name),
    cost > 0 && t('review.cost', { count: cost, proved }),
    grade === 'blunder' &&
      t('review.blunder', { before: outcome(before?.boxes), after: outcome(after?.boxes) }),
  ]
    .filter(Boolean)
    .join(' ');
}
