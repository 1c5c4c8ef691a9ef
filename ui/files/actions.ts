import { commands, type DialogText } from '../backend';
import { screen } from '../core/screen.svelte';
import type { Game } from '../game/game.svelte';
import { list, t } from '../text';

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
  return oneAtATime(async () =>
    screen.accept(await commands.openGame(dialogText(t('file.openTitle')))),
  );
}

export async function copyGame(): Promise<void> {
  const text = commands
    .gameText()
    .then(
      (outcome) => new Blob([screen.accept(outcome) ? outcome.data : ''], { type: 'text/plain' }),
    );
  // WebKit allows a copy only during the key press or click, so it is promised the text.
  await navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })]);
  screen.say(t('file.copied'));
}

export function saveFile(game: Game, saveAs: boolean): Promise<void> {
  return oneAtATime(async () => {
    const text = dialogText(t('file.saveTitle'), list(game.players.map(({ name }) => name)));
    const outcome = await commands.saveGame(saveAs, text);
    if (screen.accept(outcome) && outcome.data) screen.say(t('file.saved', { file: outcome.data }));
  });
}
