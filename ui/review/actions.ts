import { commands } from '../backend';
import { screen } from '../core/screen.svelte';

/** Reviews the game on the board, or any other in the library. */
export async function review(id: number): Promise<void> {
  const { page } = screen;
  const outcome = await commands.readGame(id);
  if (screen.accept(outcome) && page === screen.page)
    screen.visit({ name: 'review', id, game: outcome.data });
}
