// Three lessons of 45 minutes, each printed with its sheets.

import type { Theme } from '../backend';
import { wordsFor, type Puzzles } from '../print/job';
import type { Handout, Sheets } from '../print/offer.svelte';
import { sizeText, t } from '../text';

const STEPS = [0, 1, 2, 3, 4] as const;
const MINUTES = ['0–5', '5–15', '15–25', '25–40', '40–45'];

const PLANS = [
  { name: 'safeLines', boxes: 3, theme: 'safeLine' },
  { name: 'chains', boxes: 4, theme: 'giveSmallest' },
  { name: 'doubleDeal', boxes: 4, theme: 'doubleDeal' },
] as const satisfies { name: string; boxes: number; theme: Theme }[];

export function lessonPlans(puzzles: Puzzles): Handout[] {
  return PLANS.map(({ name, boxes: side, theme }, index) => {
    const label = t('plan.number', { number: index + 1, text: t(`plan.${name}`) });
    const table = {
      columns: [
        { title: t('plan.minutes'), width: 1, short: true },
        { title: t('plan.activity'), width: 7, short: false },
      ],
      rows: STEPS.map((step) => [MINUTES[step] ?? '', t(`plan.${name}.${step}`, lessonTitles())]),
      note: `${t(`plan.${name}.aim`)} ${t('plan.needs')}`,
    };
    const boxes = { columns: side, rows: side };
    const grids: Sheets = [
      { kind: 'grids', boxes, start: 'empty', players: 2, perPage: null, seed: 0 },
      wordsFor(t(`plan.${name}`), sizeText(boxes)),
    ];
    const idea = t(`puzzle.theme.${theme}`);
    const tasks: Sheets = [
      { kind: 'puzzles', puzzles: { theme, difficulty: 'easy', count: 6, set: 1 } },
      {
        ...wordsFor(t(`plan.${name}`), idea, puzzles),
        task: idea,
        howToSolve: t('plan.howToSolve'),
      },
    ];
    return {
      label,
      about: t(`plan.${name}.aim`),
      sheets: [[{ kind: 'table', table }, wordsFor(label, t('plan.length'))], grids, tasks],
    };
  });
}

/** The plans name the app's lessons as Learn does. */
function lessonTitles(): Record<string, string> {
  const ids = ['rules', 'thirdSide', 'chains', 'smallest', 'doubleDeal', 'control'] as const;
  return Object.fromEntries(ids.map((id) => [id, t(`lesson.${id}.title`)]));
}
