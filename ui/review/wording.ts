import type { Finding, Line, RetryVerdict } from '../backend';
import { wordFact } from '../coach/wording';
import { speakOf, type Player } from '../core/players';
import { t } from '../text';

/** What happened in a move, what it cost, and whether it changed the result. */
export function wordMove(result: Finding, who: Player | undefined): string {
  const { fact, grade, cost, proved, swing } = result;
  if (!fact) return grade === 'best' ? t('review.best', speakOf(who)) : t('review.unjudged');
  return [
    wordFact(fact, who),
    cost > 0 && t('review.cost', { count: cost, proved }),
    swing && t('review.blunder', swing),
  ]
    .filter(Boolean)
    .join(' ');
}

export function wordRetry(tried: Line | undefined, attempt: RetryVerdict | undefined): string {
  if (!attempt) return t(tried ? 'coach.thinking' : 'review.findBody');
  const { accepted, cost: count, proved } = attempt;
  if (accepted) return t('review.found', { proved });
  return count > 0 ? t('review.notFound', { count, proved }) : t('review.unsure');
}
