import { commands } from '../backend';
import { screen } from '../core/screen.svelte';
import { play } from '../sound/sounds';
import { t } from '../text';
import type { Game } from './game.svelte';

/** Tells the backend that a second has passed, unless the players could not see the board. */
export async function tickClock(game: Game): Promise<void> {
  if (screen.isCovered || !document.hasFocus()) return;
  const outcome = await commands.tickClock(game.turn);
  if (outcome.status === 'error') return;
  if (outcome.data === 'hurry') play('hurry');
  if (outcome.data === 'ranOut') screen.say(t('clock.ranOut'));
}
