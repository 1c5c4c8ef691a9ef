import type { PairingView, Seat, System, TableRow, TournamentView } from '../backend';
import { playerIn, type Player } from '../core/players';
import { t } from '../text';

export function entrant({ entrants }: TournamentView, index: number): Player {
  return playerIn(entrants[index]?.seat as Seat);
}

export function points(halves: number): string {
  return halves % 2 ? `${halves > 1 ? (halves - 1) / 2 : ''}½` : `${halves / 2}`;
}

const RESULTS = { firstWon: ['1', '–', '0'], tie: ['½', '–', '½'], secondWon: ['0', '–', '1'] };

export function resultParts({ outcome }: PairingView): string[] {
  return outcome ? RESULTS[outcome] : ['–'];
}

export function resultText(game: PairingView): string {
  return game.outcome ? resultParts(game).join(' ') : '';
}

export function roundNumber(system: System, number: number): string {
  return system.kind === 'swiss'
    ? t('cup.roundOf', { number, total: system.rounds })
    : t('cup.round', { number });
}

/** `round` counts from 0. */
export function roundTitle({ system, bracket }: TournamentView, round: number): string {
  const isFinal = bracket.at(-1)?.round === round;
  return isFinal ? t('cup.theFinal') : roundNumber(system, Math.max(round, 0) + 1);
}

/** How far the table has come. */
export function stageTitle(view: TournamentView): string {
  return view.isOver ? t('cup.final') : roundTitle(view, view.rounds.length - 1);
}

export interface Figure {
  title: string;
  of: (row: TableRow) => string;
}

/** The columns of the table that follow a name. The last decides. */
export function figures({ kind }: System): Figure[] {
  const counts = (['won', 'tied', 'lost'] as const).map((name) => ({
    title: t(`family.${name}`),
    of: (row: TableRow) => `${row[name]}`,
  }));
  if (kind === 'knockout')
    return [...counts, { title: t('cup.roundsThrough'), of: (row) => points(row.tieBreak) }];
  return [
    ...counts,
    { title: t('cup.tieBreak'), of: (row) => points(row.tieBreak) },
    { title: t('cup.points'), of: (row) => points(row.halfPoints) },
  ];
}

/** Who has a head start in a game, in words. */
export function headStart(view: TournamentView, { players, headStarts }: PairingView): string {
  const seat = headStarts.findIndex((count) => count > 0);
  const [who, count] = [players[seat], headStarts[seat]];
  if (who === undefined || !count) return '';
  return t('ways.startsWith', { name: entrant(view, who).shortName, you: false, count });
}

/** What the figures of a row leave unsaid. */
export function remark(view: TournamentView, row: TableRow): string {
  const { system, entrants, bracket, isOver } = view;
  const isAbsent = entrants[row.entrant]?.isAbsent;
  const cameBackLate = !isAbsent && bracket.some(({ away }) => away.includes(row.entrant));
  return [
    system.kind === 'knockout' && !isOver && (row.lost > 0 || cameBackLate) && t('cup.out'),
    system.kind === 'swiss' && row.byes > 0 && t('cup.bye'),
    isAbsent && t('cup.absent'),
  ]
    .filter(Boolean)
    .join(' · ');
}
