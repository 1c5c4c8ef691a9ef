import { commands, type Outcome, type Tally } from '../backend';
import { family } from '../core/family.svelte';
import { applyLanguage } from '../core/language';
import { guarded } from '../core/lock.svelte';
import { screen } from '../core/screen.svelte';
import { settings } from '../core/settings.svelte';
import { dialogText, oneAtATime } from '../files/actions';
import { t } from '../text';

export function backUp(): Promise<void> {
  return oneAtATime(async () => {
    // Sweden writes dates from the year down, so backups sort by name.
    const name = `${t('app.name')} ${new Date().toLocaleDateString('sv')}`;
    const outcome = await commands.backUp(
      dialogText(t('backup.saveTitle'), name, t('backup.files')),
    );
    if (screen.accept(outcome) && outcome.data) screen.say(t('backup.saved', outcome.data));
  });
}

export function restore(): Promise<void> {
  return oneAtATime(async () => {
    const text = dialogText(t('backup.openTitle'), '', t('backup.files'));
    await showRestored(await guarded(() => commands.restoreBackup(text)));
  });
}

/** Restores the backup that was just opened as if it were a game. */
export async function restoreOffered(): Promise<void> {
  await showRestored(await guarded(() => commands.restoreOfferedBackup()));
}

async function showRestored(outcome: Outcome<Tally | null>): Promise<void> {
  await Promise.all([settings.load(), family.load()]);
  await applyLanguage();
  if (screen.accept(outcome) && outcome.data) screen.say(t('backup.restored', outcome.data));
}
