import { commands } from '../backend';
import { offerBoard, type Helper } from '../files/boardInView.svelte';
import type { Game } from '../game/game.svelte';

function helpersFor({ variant = {} }: Game['setup'], hasHelp: boolean): Helper[] {
  if (!hasHelp) return ['showCoins'];
  // Under these rules a third side may be the best line, so the coach calls none safe.
  if (variant.mustTake || variant.misere) return ['showChains', 'showCoins'];
  return ['showSafeLines', 'warnOfThirdSides', 'showChains', 'showCoins'];
}

/** Makes the game in progress the board that the menus act on. */
export function offerGame(game: () => Game): void {
  const hasHelp = $derived(game().shown.help.includes(true));
  offerBoard(() => ({
    boxes: game().setup.boxes,
    players: game().players,
    helpers: helpersFor(game().setup, hasHelp),
    text: commands.gameText,
    async paste(text) {
      const outcome = await commands.pasteGame(text);
      return outcome.status === 'error' ? outcome.error : null;
    },
    save: (words, saveAs) => commands.saveGame(saveAs, words),
    toPrint(owners) {
      // The computer may play on behind the dialog.
      void game().status.moveCount;
      return { kind: 'position', game: game().id, owners };
    },
  }));
}
