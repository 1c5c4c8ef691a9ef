import type { Setup } from '../backend';
import { speakOf, type Player } from '../core/players';
import { t } from '../text';

/** A few words for each rule that can't be seen on the board. */
export function termsOf(
  { variant = {}, series }: Setup,
  players: Player[],
  isPractice: boolean,
): string[] {
  const headStarts = (variant.handicap ?? []).map(
    (count, seat) => count > 0 && t('ways.startsWith', { ...speakOf(players[seat]), count }),
  );
  return [
    isPractice && t('ways.practice'),
    series && t('match.game', { number: (series.results?.length ?? 0) + 1, total: series.bestOf }),
    variant.misere && t('ways.misere'),
    variant.mustTake && t('ways.mustTake'),
    ...headStarts,
  ].filter((term) => typeof term === 'string');
}
