import type { Fact, Hint, Lead } from '../backend';
import { speakOf, type Player } from '../core/players';
import { has, t } from '../text';
import { factMarks } from './marks';

export function wordHint({ idea }: Hint, other: string): string {
  return t(`idea.${idea.kind}`, { ...idea, other });
}

export function wordLead({ winner, boxes }: Lead, players: Player[]): string {
  const player = winner === null ? undefined : players[winner];
  const result = !player ? 'tie' : player.isYou ? 'you' : 'win';
  return t('coach.verdict', { result, name: player?.shortName ?? '', count: boxes });
}

export function factTitle(fact: Fact): string {
  return t(`fact.${fact.kind}.title`);
}

/** `player` is whoever drew the line. */
export function wordFact(fact: Fact, player: Player | undefined): string {
  const words = t(`fact.${fact.kind}`, {
    ...speakOf(player),
    count: factMarks(fact).boxes.length,
    instead: 'instead' in fact ? fact.instead.length : 0,
    ring: 'ring' in fact && fact.ring,
    parity: 'wanted' in fact ? fact.wanted : '',
    chains: 'chains' in fact ? fact.chains : 0,
    take: 'take' in fact ? fact.take : 0,
    gain: 'gain' in fact ? fact.gain : 0,
  });
  return 'ring' in fact && fact.ring ? `${words} ${t('fact.loopCosts')}` : words;
}

/** Lessons are named by the backend, whose tests check that each has its words. */
export function lessonText(
  id: string,
  part: 'title' | 'summary' | 'advice' | `${number}.${'task' | 'done'}`,
): string {
  const key = `lesson.${id}.${part}`;
  return has(key) ? t(key) : '';
}
