import type { Fact, Hint, Square } from '../backend';
import { has, t } from '../text';

export function wordHint({ idea }: Hint, other: string): string {
  return t(`idea.${idea.kind}`, { ...idea, other });
}

export function factTitle(fact: Fact): string {
  return t(`fact.${fact.kind}.title`);
}

export function factBoxes(fact: Fact): Square[] {
  return 'boxes' in fact ? fact.boxes : [];
}

/** `name` is whoever drew the line. */
export function wordFact(fact: Fact, name: string): string {
  return t(`fact.${fact.kind}`, {
    name,
    count: factBoxes(fact).length,
    instead: 'instead' in fact ? fact.instead.length : 0,
    ring: 'ring' in fact && fact.ring,
    parity: 'wanted' in fact ? fact.wanted : '',
    chains: 'chains' in fact ? fact.chains : 0,
    gain: 'gain' in fact ? fact.gain : 0,
  });
}

/** Lessons are named by the backend, whose tests check that each has its words. */
export function lessonText(
  id: string,
  part: 'title' | 'summary' | `${number}.${'task' | 'done'}`,
): string {
  const key = `lesson.${id}.${part}`;
  return has(key) ? t(key) : '';
}
