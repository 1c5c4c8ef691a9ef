// The class's table as it leaves the app.

import { commands, type Profile, type Report } from '../backend';
import { screen } from '../core/screen.svelte';
import { dialogText, oneAtATime } from '../files/actions';
import { wordsFor } from '../print/job';
import type { Handout } from '../print/offer.svelte';
import { locale, t } from '../text';
import { figure, measures, stuckAt } from './columns';

export type Pupils = [Profile, Report][];

export function saveSpreadsheet(name: string, pupils: Pupils): Promise<void> {
  return oneAtATime(async () => {
    const all = measures();
    const titles = all.map(({ title, isShare }) => (isShare ? `${title} (%)` : title));
    const rows = pupils.map(([{ label }, report]) => [
      label,
      ...all.map(({ value }) => value(report) ?? ''),
      stuckAt(report),
    ]);
    const text = dialogText(t('print.saveAs', { format: 'CSV' }), name, 'CSV');
    const outcome = await commands.saveSpreadsheet(
      [[t('page.name'), ...titles, t('class.stuck')], ...rows],
      text,
    );
    if (screen.accept(outcome) && outcome.data) screen.say(t('file.saved', { file: outcome.data }));
  });
}

export function tableHandout(name: string, pupils: Pupils): Handout {
  const all = measures();
  const table = {
    columns: [
      { title: t('page.name'), width: 6, short: false },
      ...all.map(({ title }) => ({ title, width: 3, short: true })),
      { title: t('class.stuck'), width: 5, short: false },
    ],
    rows: pupils.map(([{ label }, report]) => [
      label,
      ...all.map((it) => figure(it, report)),
      stuckAt(report),
    ]),
    note: t('class.key'),
  };
  const today = new Date().toLocaleDateString(locale(), { dateStyle: 'long' });
  return {
    label: t('class.table'),
    sheets: [[{ kind: 'table', table }, wordsFor(name, today)]],
  };
}
