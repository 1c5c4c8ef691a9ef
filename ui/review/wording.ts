import type { Fact, Finding, Findings, Line, RetryVerdict } from '../backend';
import { factTitle, wordFact } from '../coach/wording';
import { speakOf, type Player } from '../core/players';
import { t } from '../text';

const SPEAK_OF_CONTROL: Fact['kind'][] = ['lostControl', 'lostChainFight', 'declinedWrongly'];

export function moveTitle({ fact, control, index }: Finding): string {
  if (!fact) return t('review.move', { number: index + 1 });
  // The fact of a safe line says little, so the nimbers name it where they can.
  const isVague = fact.kind === 'weakerSafeLine';
  return isVague && control ? t(`review.control.${control}.title`) : factTitle(fact);
}

/** Where the game was lost, and how. `shown` is the finding on the move that the board ends with. */
export function wordVerdict(
  { decisive, lostBy }: Findings,
  shown: Finding | undefined,
  players: Player[],
): string {
  const move = shown?.fact && wordMove({ ...shown, cost: 0 }, players[shown.player]);
  const number = (shown?.index ?? 0) + 1;
  if (decisive !== null)
    return `${t(shown?.proved ? 'review.lostAt' : 'review.worstAt', { number })} ${move}`;
  return [
    lostBy ? t('review.lostBy', { number: lostBy }) : t('review.lostFromStart'),
    move && t('review.lookAt', { number }),
    move,
  ]
    .filter(Boolean)
    .join(' ');
}

/** What happened in a move, what it cost, and whether it changed the result. */
export function wordMove(result: Finding, who: Player | undefined): string {
  const { fact, grade, cost, proved, swing, control } = result;
  if (!fact) return grade === 'best' ? t('review.best', speakOf(who)) : t('review.unjudged');
  return [
    wordFact(fact, who),
    control && !SPEAK_OF_CONTROL.includes(fact.kind) && t(`review.control.${control}`),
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
