import type { Character } from '../backend';
import { family } from '../core/family.svelte';
import { playersOf, type Player } from '../core/players';
import { t } from '../text';

/** The learner and the defence, which on the journey is the land's character. */
export function exercisePlayers(
  host?: Character,
  symbol = family.learner?.persona.symbol,
): Player[] {
  const colour = family.learner?.persona.colour ?? 'blue';
  return playersOf([
    { name: family.learner?.label ?? '', symbol, colour },
    {
      name: host ? '' : t('learn.computer'),
      colour: colour === 'orange' ? 'blue' : 'orange',
      computer: 'expert',
      character: host,
    },
  ]).map((player, seat) => ({ ...player, isYou: seat === 0 }));
}
