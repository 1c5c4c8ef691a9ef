import { describeScores } from '../access/describing';
import type { Branch, Explanation, Line, Reason } from '../backend';
import { sameLine } from '../board/geometry';
import { lessonText } from '../coach/wording';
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

/** The place of a line among those that the board numbers. */
function numberOf({ lines }: Branch, line: Line): number {
  return lines.findIndex((it) => sameLine(it, line)) + 1;
}

/** A step as the board shows it. */
export interface Shown {
  branch: Branch;
  reason: Reason;
  /** On the board, where the branch shows its point. */
  scores: number[];
  headStarts: number[];
  /** How many boxes the better line gives away though there is a safe one. */
  sacrifice: number;
}

export function wordBranch(step: Shown, players: Player[]): string {
  const { branch, scores, sacrifice } = step;
  const { endgame, handBack, handedBack, proved, shown, lines, moves } = branch;
  const isOver = proved && shown === lines.length;
  const reply = handedBack ? numberOf(branch, handedBack) : Infinity;
  return [
    sacrifice > 0 && t('why.sacrifice', { count: sacrifice }),
    handBack && t('why.handBack', { number: numberOf(branch, handBack) }),
    reply <= shown &&
      t('why.handedBack', { ...speakOf(players[moves[reply - 1]?.player ?? 0]), number: reply }),
    !endgame && !isOver && t('why.stands', { scores: describeScores(scores, players) }),
    ...wordEndgame(step, players),
    proved && t('why.ends', { scores: describeScores(branch.scores, players) }),
  ]
    .filter(Boolean)
    .join(' ');
}

function wordEndgame({ branch, reason, headStarts }: Shown, players: Player[]): (string | false)[] {
  const { endgame, scores } = branch;
  if (!endgame) return [];
  const chains = endgame.chains.filter(({ isLong }) => isLong).length;
  const loops = endgame.chains.length - chains;
  const keeper = 1 - endgame.opener;
  const share = endgame.shares[keeper] ?? 0;
  return [
    t('why.chains', { chains, loops }),
    reason.kind === 'count' &&
      t('why.parity', { parity: chains % 2 === 1 ? 'odd' : 'even', loops }),
    t(endgame.isForced ? 'why.mustOpen' : 'why.opens', {
      ...speakOf(players[endgame.opener]),
      byCount: reason.kind === 'count',
    }),
    t('why.gets', {
      ...speakOf(players[keeper]),
      count: share,
      others: (scores[keeper] ?? 0) - (headStarts[keeper] ?? 0) - share,
      total: endgame.shares[0] + endgame.shares[1],
    }),
  ];
}

/** The point of a step: what its line does that the other does not, and at last what to learn. */
export function wordPoint(
  { reason, difference, better }: Explanation,
  branch: Branch,
  mover: Player | undefined,
  lesson?: string | null,
): string[] {
  const isBetter = branch === better;
  const wall = branch.crossed && t(isBetter ? 'why.wasCut' : 'why.cuts', { count: branch.crossed });
  if (!isBetter) return wall ? [wall] : [];
  const who = speakOf(mover);
  const point = difference?.kind ?? (reason.kind === 'boxes' ? null : reason.kind);
  const cause = difference
    ? t(`why.by.${difference.kind}`, { ...who, ...difference })
    : reason.kind === 'control' && !better.handBack && t('why.by.control');
  const habit = better.handBack ? 'handBack' : point;
  const parity = reason.kind === 'count' ? reason.wanted : '';
  const text = habit ? t(`why.habit.${habit}`, { parity }) : lesson && lessonText(lesson, 'advice');
  return [
    [cause, wall].filter(Boolean).join(' '),
    text ? t('review.practise', { ...who, text }) : '',
  ].filter(Boolean);
}
