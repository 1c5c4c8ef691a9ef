import { commands, type Character } from '../backend';
import { screen } from '../core/screen.svelte';

/** Starts a game between whoever is playing and this character, or else their usual one. */
export async function playComputer(character: Character | null = null): Promise<void> {
  screen.accept(await commands.playComputer(character));
}
