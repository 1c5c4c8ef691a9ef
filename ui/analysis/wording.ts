import { lineName } from '../access/describing';
import type { Control, RatedLine } from '../backend';
import type { Player } from '../core/players';
import { list, t } from '../text';

const MOST_LINES_NAMED = 3;

/** With a word joiner after its hyphen. */
const unbroken = (name: string): string => name.replace('-', '-\u2060');

export function valueText({ value, proved }: RatedLine): string {
  return (value > 0 ? `+${value}` : String(value).replace('-', '−')) + (proved ? '' : '?');
}

export const nimberText = (nimber: number): string => `*${nimber}`;

/** The nimbers, and who wins the fight for control by which lines. */
export function wordControl(control: Control, players: Player[]): string {
  const { nimber, regions, winner, lines, isAtStake } = control;
  const sum = regions.map((region) => nimberText(region.nimber)).join(' + ');
  const total = nimber !== null && `${regions.length > 1 ? `${sum} = ` : ''}${nimberText(nimber)}`;
  const named = lines.slice(0, MOST_LINES_NAMED).map((line) => unbroken(lineName(line)));
  if (lines.length > named.length)
    named.push(t('say.more', { count: lines.length - named.length }));
  return [
    total && regions.length > 0 && t('analysis.nimber', { text: total }),
    t(isAtStake ? 'analysis.control' : 'analysis.controlIf', {
      name: players[winner]?.shortName ?? '',
    }),
    lines.length > 0 && t('analysis.controlBy', { text: list(named) }),
  ]
    .filter(Boolean)
    .join(' ');
}
