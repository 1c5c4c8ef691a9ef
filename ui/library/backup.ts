import { screen } from '../app/screen.svelte';
import { commands } from '../backend';
import { family } from '../family/family.svelte';
import { dialogText, oneAtATime } from '../files/actions';
import { settings } from '../settings/settings.svelte';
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
    const { language } = settings.now;
    const outcome = await commands.restoreBackup(
      dialogText(t('backup.openTitle'), '', t('backup.files')),
    );
    await Promise.all([settings.load(), family.load()]);
    if (screen.accept(outcome) && outcome.data) screen.say(t('backup.restored', outcome.data));
    if (settings.now.language !== language) location.reload();
  });
}
