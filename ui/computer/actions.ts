import { commands, type Level } from '../backend';
import { screen } from '../core/screen.svelte';

/** Starts a game between whoever is playing and this level, or else their usual one. */
export async function playComputer(level: Level | null = null): Promise<void> {
  screen.accept(await commands.playComputer(level));
}
