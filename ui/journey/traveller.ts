import type { Journey } from '../backend';
import { family, playerFor } from '../core/family.svelte';
import type { Player } from '../core/players';
import { YOU } from '../core/symbols';
import { t } from '../text';

/** Whose journey it is. */
export function traveller({ symbol }: Journey): Player {
  const guest = {
    persona: { name: '', colour: 'blue' as const, symbol: symbol || YOU },
    label: t('player.you'),
  };
  return playerFor(family.learner ?? guest);
}
