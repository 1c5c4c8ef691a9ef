import { describeScores } from '../access/describing';
import type { Branch, Explanation, Reason, Square } from '../backend';
import { speakOf, type Player } from '../core/players';
import { t } from '../text';

/** What to look for before either line is drawn. */
export function wordOutlook(
  { reason, regions }: Explanation,
  mover: Player | undefined,
  namesCount = false,
): string {
  return [
    regions.length > 0 && t('why.regions', { count: regions.length }),
    reason.kind === 'count' &&
      !namesCount &&
      t('why.wants', { ...speakOf(mover), parity: reason.wanted }),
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
  const loops = endgame.chains.length - chains;
  const shares = sharesOf(branch);
  return [
    shown > 1 && t('why.later', { count: shown }),
    t('why.chains', { chains, loops }),
    reason.kind === 'count' &&
      t('why.parity', { parity: chains % 2 === 1 ? 'odd' : 'even', loops }),
    t(endgame.isForced ? 'why.mustOpen' : 'why.opens', {
      ...speakOf(players[endgame.opener]),
      byCount: reason.kind === 'count',
    }),
    t('why.control', speakOf(players[1 - endgame.opener])),
    shares && t('why.inChains', { scores: describeScores(shares.inside, players) }),
    shares?.outside.some(Boolean) &&
      t('why.elsewhere', { scores: describeScores(shares.outside, players) }),
    ending,
  ]
    .filter(Boolean)
    .join(' ');
}

/** What the two branches differ in, where the count of long chains does not say it. */
export function wordDifference(
  { reason, better, worse }: Explanation,
  seat: number,
  players: Player[],
): string {
  const mover = speakOf(players[seat]);
  if (reason.kind === 'control') return t('why.byControl');
  const [good, bad] = [sharesOf(better), worse && sharesOf(worse)];
  if (reason.kind === 'count' || !good || !bad) return '';
  const given = ({ inside }: Shares): number => inside[1 - seat] ?? 0;
  const won = ({ outside }: Shares): number => outside[seat] ?? 0;
  if (given(good) < given(bad))
    return t('why.byChains', { count: given(good), before: given(bad) });
  return won(good) > won(bad)
    ? t('why.byOthers', { ...mover, count: won(good), before: won(bad) })
    : '';
}

/** Each player's final boxes, in the long chains and loops and out of them. */
type Shares = Record<'inside' | 'outside', number[]>;

function sharesOf({ endgame, proved, moves, scores }: Branch): Shares | null {
  if (!endgame || !proved) return null;
  const chained = endgame.chains.flatMap(({ boxes }) => boxes);
  const isChained = ({ column, row }: Square): boolean =>
    chained.some((it) => it.column === column && it.row === row);
  const inside = scores.map(
    (_, seat) =>
      moves.flatMap(({ player, boxes }) => (player === seat ? boxes.filter(isChained) : [])).length,
  );
  return { inside, outside: scores.map((score, seat) => score - (inside[seat] ?? 0)) };
}
