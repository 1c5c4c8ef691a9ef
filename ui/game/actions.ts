import { screen } from '../app/screen.svelte';
import { commands, type Line } from '../backend';
import type { Game } from './game.svelte';

/** Resolves to false if the line was already drawn. */
export async function drawLine(game: Game, line: Line): Promise<boolean> {
  const outcome = await commands.makeMove(game.turn, line);
  if (outcome.status === 'error' && outcome.error.kind === 'lineTaken') return false;
  screen.accept(outcome);
  return true;
}

export async function rematch(): Promise<void> {
  screen.accept(await commands.resetGame(null));
}

export async function takeBack(game: Game): Promise<void> {
  if (!game.status.canUndo) return;
  if (game.status.takeBacks) screen.accept(await commands.undoMove(game.turn));
  else screen.open('takeBack');
}

export async function agreeToTakeBack(game: Game): Promise<void> {
  const { turn } = game;
  if (screen.accept(await commands.allowTakeBacks(turn)))
    screen.accept(await commands.undoMove(turn));
}

export async function redo(game: Game): Promise<void> {
  if (game.status.canRedo) screen.accept(await commands.redoMove(game.turn));
}
