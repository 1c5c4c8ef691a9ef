import { commands } from '../backend';
import { screen } from '../core/screen.svelte';
import { t } from '../text';

/** Makes a profile, or a guest, the one who is playing, and shows their game. */
export async function sitDown(profile: number | null): Promise<void> {
  const outcome = await commands.sitDown(profile);
  if (!screen.accept(outcome)) return;
  screen.showGame();
  if (outcome.data.leftUnfinished) screen.say(t('family.gameWaits'));
}
