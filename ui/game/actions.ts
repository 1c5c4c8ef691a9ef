import { screen } from '../app/screen.svelte';
import { commands, type Line, type Turn } from '../backend';
import { GameReview } from '../review/review.svelte';
import type { Game } from './game.svelte';

/** Resolves to false if the line was already drawn. */
export async function drawLine(turn: Turn, line: Line): Promise<boolean> {
  const outcome = await commands.makeMove(turn, line);
  if (outcome.status === 'error' && outcome.error.kind === 'lineTaken') return false;
  screen.accept(outcome);
  return true;
}

export function review(game: Game): void {
  screen.visit({ name: 'review', review: new GameReview(game) });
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
