import { describeScores } from '../access/describing';
import type { Branch, Explanation, Reason } from '../backend';
import { speakOf, type Player } from '../core/players';
import { t } from '../text';

/** What to look for before either line is drawn. */
export function wordOutlook({ reason, regions }: Explanation, mover: Player | undefined, namesCount = false): string {
  return [
    regions.length > 0 && t('why.regions', { count: regions.length }),
    reason.kind === 'count' && !namesCount && t('why.wants', { ...speakOf(mover), parity: reason.wanted }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** `scores` are those on the board where the branch shows its point. */
export function wordBranch(
  branch: Branch,
  reason: Reason,
  scores: number[],
  players: Player[],
): string {
  const { endgame, proved, shown, lines } = branch;
  const ending = proved && t('why.ends', { scores: describeScores(branch.scores, players) });
  if (!endgame) {
    const isOver = proved && shown === lines.length;
    const standing = !isOver && t('why.stands', { scores: describeScores(scores, players) });
    return [standing, ending].filter(Boolean).join(' ');
  }
  const chains = endgame.chains.filter(({ isLong }) => isLong).length;
  return [
    t('why.chains', { chains, loops: endgame.chains.length - chains }),
    reason.kind === 'count' && t('why.parity', { parity: chains % 2 === 1 ? 'odd' : 'even' }),
    t(endgame.isForced ? 'why.mustOpen' : 'why.opens', {
      ...speakOf(players[endgame.opener]),
      byCount: reason.kind === 'count',
    }),
    ending,
  ]
    .filter(Boolean)
    .join(' ');
}
