import { commands, type DialogText } from '../backend';
import { screen } from '../core/screen.svelte';
import { list, t } from '../text';
import { boardInView } from './boardInView.svelte';

let dialogIsUp = false;

/** A held or repeated shortcut must not stack native dialogs. */
export async function oneAtATime(dialog: () => Promise<unknown>): Promise<void> {
  if (dialogIsUp) return;
  dialogIsUp = true;
  await dialog()
    .finally(screen.noteDialog())
    .finally(() => (dialogIsUp = false));
}

export function dialogText(
  title: string,
  suggestedName = '',
  kindName = t('file.games'),
): DialogText {
  return {
    title,
    suggestedName,
    kindName,
    allFiles: t('file.all'),
    replaceQuestion: t('file.replaceQuestion'),
    replace: t('file.replace'),
    cancel: t('common.cancel'),
  };
}

export function openFile(): Promise<void> {
  return oneAtATime(async () => {
    const outcome = await commands.openGame(dialogText(t('file.openTitle')));
    // The file may hold the very game that is under the page.
    if (screen.accept(outcome) && outcome.data) screen.showGame();
  });
}

export function saveFile(saveAs: boolean): Promise<void> {
  return oneAtATime(async () => {
    const board = boardInView();
    if (!board) return;
    const text = dialogText(t('file.saveTitle'), list(board.players.map(({ name }) => name)));
    const outcome = await board.save(text, saveAs);
    if (screen.accept(outcome) && outcome.data) screen.say(t('file.saved', { file: outcome.data }));
  });
}
