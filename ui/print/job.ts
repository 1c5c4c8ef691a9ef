import type { Catalogue, PrintJob, PrintSubject, Size, Words } from '../backend';
import type { BoardInView } from '../files/boardInView.svelte';
import { boxesFromDots } from '../new-game/size';
import { isRightToLeft, sizeText, t } from '../text';
import { choices } from './choices.svelte';

export type Puzzles = Catalogue['puzzles'];

export function usualHeading(): string {
  return t(choices.kind === 'puzzles' ? 'page.puzzles' : 'app.name');
}

function idea(): string {
  return t(choices.theme ? `puzzle.theme.${choices.theme}` : 'puzzle.anyTheme');
}

/** What pairs a sheet of puzzles with its answers. */
function setName(): string {
  const difficulty = t(choices.difficulty ? `puzzle.${choices.difficulty}` : 'print.anyDifficulty');
  return [t('page.set', { number: choices.set }), difficulty, idea()].join(' · ');
}

function words(subtitle: string, puzzles: Puzzles = []): Words {
  const heading = choices.heading.trim();
  const credit = heading ? t('app.name') : '';
  const footer = choices.kind === 'puzzles' ? setName() : credit;
  return { ...wordsFor(heading || usualHeading(), subtitle, puzzles), footer };
}

export function wordsFor(title: string, subtitle: string, puzzles: Puzzles = []): Words {
  return {
    rightToLeft: isRightToLeft(),
    title,
    subtitle,
    footer: t('app.name'),
    name: t('page.name'),
    date: t('page.date'),
    score: t('page.score'),
    howToPlay: t('page.howToPlay'),
    toMove: t('page.toMove'),
    winner: t('page.winner'),
    tie: t('page.tie'),
    handicap: t('ways.headStart'),
    mustTake: t('ways.mustTake'),
    misere: t('ways.misere'),
    you: t('player.you'),
    opponent: t('page.opponent'),
    howToSolve: t('page.howToSolve'),
    task: t('puzzle.task'),
    answers: t('page.answers'),
    howToReadAnswers: t('page.howToReadAnswers'),
    themes: Object.fromEntries(puzzles.map(({ theme }) => [theme, t(`puzzle.theme.${theme}`)])),
    difficulties: { easy: t('puzzle.easy'), medium: t('puzzle.medium'), hard: t('puzzle.hard') },
  };
}

function chosenBoard(): Size | null {
  if (choices.shape) return choices.shape;
  const [columns, rows] = [boxesFromDots(choices.columns), boxesFromDots(choices.rows)];
  return columns === null || rows === null ? null : { columns, rows };
}

export function hasBadSize(): boolean {
  return choices.kind === 'grids' && !chosenBoard();
}

/** What the choices ask for; null while something is missing or mistyped. */
export function jobFor(
  board: BoardInView | undefined,
  puzzles: Puzzles | undefined,
): PrintJob | null {
  const { kind, paper } = choices;
  const job = (subject: PrintSubject, words: Words): PrintJob | null =>
    paper && { subject, paper, words };
  if (kind === 'grids') {
    const { start, players, perPage, seed } = choices;
    const boxes = chosenBoard();
    return boxes && job({ kind, boxes, start, players, perPage, seed }, words(sizeText(boxes)));
  }
  if (kind === 'position') {
    if (!board) return null;
    const owners = board.players.map(({ name, mark, colour }) => ({ name, mark, colour }));
    return job(board.toPrint(owners), words(sizeText(board.boxes)));
  }
  const { theme, difficulty, count, set } = choices;
  return puzzles
    ? job({ kind, puzzles: { theme, difficulty, count, set } }, words(idea(), puzzles))
    : null;
}
