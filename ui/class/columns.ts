import { SKILLS, type Report, type Skill } from '../backend';
import { stopTitle } from '../journey/wording';
import { t } from '../text';

/** One column of the class's table, for the screen, the printer and a spreadsheet alike. */
export interface Measure {
  title: string;
  /** Null where there is too little to tell. */
  value: (report: Report) => number | null;
  /** What the value is out of, if anything. */
  most: (report: Report) => number | null;
  isShare?: boolean;
}

function skillMeasure(skill: Skill): Measure {
  const value = ({ skills }: Report): number | null => {
    const found = skills.find((it) => it.skill === skill);
    return !found || found.trend === 'tooFew'
      ? null
      : Math.round((100 * found.taken) / found.chances);
  };
  return { title: t(`skill.${skill}`), value, most: () => 100, isShare: true };
}

export function measures(): Measure[] {
  const counted = (['stops', 'lessons', 'puzzles'] as const).map((name) => ({
    title: t(`class.${name}`),
    value: (report: Report) => report[name][0],
    most: (report: Report) => report[name][1],
  }));
  const games = {
    title: t('cup.games'),
    value: (report: Report) => report.games,
    most: () => null,
  };
  return [...counted, games, ...SKILLS.map(skillMeasure)];
}

export function figure({ value, isShare }: Measure, report: Report): string {
  const number = value(report);
  return number === null ? '–' : `${number}${isShare ? '%' : ''}`;
}

export function stuckAt({ stuckAt }: Report): string {
  return stuckAt ? stopTitle(stuckAt) : '';
}
