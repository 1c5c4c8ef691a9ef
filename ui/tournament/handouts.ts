import type { Column, TableRow, TournamentView } from '../backend';
import { wordsFor } from '../print/job';
import type { Handout } from '../print/offer.svelte';
import { isRightToLeft, t } from '../text';
import {
  entrant,
  figures,
  headStart,
  points,
  remark,
  resultText,
  roundTitle,
  stageTitle,
} from './wording';

/** Puts each score of a result on its player's side. */
const RIGHT_TO_LEFT = '\u200f';

const short = (title: string, width = 2): Column => ({ title, width, short: true });
const wide = (title: string): Column => ({ title, width: 7, short: false });

function pairings(view: TournamentView, round: number): Handout {
  const { games = [], byes = [] } = view.rounds[round] ?? {};
  const name = (index: number): string => entrant(view, index).name;
  const columns = [
    short('#', 1),
    wide(t('cup.starts')),
    short(t('cup.result'), 3),
    wide(t('page.opponent')),
  ];
  const rows = [
    ...games.map((game, index) => [
      `${index + 1}`,
      name(game.players[0]),
      `${isRightToLeft() ? RIGHT_TO_LEFT : ''}${resultText(game) || '___ – ___'}`,
      name(game.players[1]),
      ...(view.fair ? [headStart(view, game)] : []),
    ]),
    ...byes.map((index) => ['', name(index), t('cup.bye')]),
  ];
  if (view.fair) columns.push(wide(t('ways.headStart')));
  const title = roundTitle(view, round);
  const table = { columns, rows, note: '' };
  return {
    label: t('cup.games'),
    about: title,
    sheets: [[{ kind: 'table', table }, wordsFor(view.name, title)]],
  };
}

function standings(view: TournamentView): Handout {
  const all = figures(view.system);
  const table = {
    columns: [short('#', 1), wide(t('page.name')), ...all.map(({ title }) => short(title))],
    rows: view.table.map((row) => [
      `${row.place}`,
      [entrant(view, row.entrant).name, remark(view, row)].filter(Boolean).join(' · '),
      ...all.map(({ of }) => of(row)),
    ]),
    note: t(`cup.${view.system.kind}.order`),
  };
  const stage = stageTitle(view);
  return {
    label: t('cup.table'),
    about: stage,
    sheets: [
      [
        { kind: 'table', table },
        wordsFor(view.name, view.isOver ? stage : `${t('cup.table')} · ${stage}`),
      ],
    ],
  };
}

/** Only the first three are told their place. */
function deedOf({ system, table }: TournamentView, { place, halfPoints }: TableRow): string {
  return [
    place === 1 && t('cup.champion'),
    place <= 3 ? t('cup.deed', { number: place, total: table.length }) : t('cup.wellPlayed'),
    system.kind !== 'knockout' && halfPoints > 0 && `${t('cup.points')}: ${points(halfPoints)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** None if only characters took part. */
export function certificates(view: TournamentView): Handout[] {
  const certificates = view.table
    .filter((row) => !entrant(view, row.entrant).computer)
    .map((row) => ({
      name: entrant(view, row.entrant).name,
      place: row.place,
      deed: deedOf(view, row),
    }));
  if (certificates.length === 0) return [];
  const words = wordsFor(t('cup.certificate'), view.name);
  return [
    { label: t('cup.certificates'), sheets: [[{ kind: 'certificates', certificates }, words]] },
  ];
}

/** `round` is the one in view. */
export function handoutsOf(view: TournamentView, round: number): Handout[] {
  if (!view.isOver) return [pairings(view, round), standings(view)];
  return [standings(view), ...certificates(view), pairings(view, round)];
}
