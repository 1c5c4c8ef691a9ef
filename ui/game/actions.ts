import { commands, type Line, type Turn } from '../backend';
import { screen } from '../core/screen.svelte';
import type { Game } from './game.svelte';

/** Why the rules turned a line down. */
export type Refusal = 'lineTaken' | 'mustTake';

export async function drawLine(turn: Turn, line: Line): Promise<Refusal | null> {
  const outcome = await commands.makeMove(turn, line);
  const kind = outcome.status === 'error' && outcome.error.kind;
  if (kind === 'lineTaken' || kind === 'mustTake') return kind;
  screen.accept(outcome);
  return null;
}

export async function finishNow(game: Game): Promise<void> {
  screen.accept(await commands.finishGame(game.turn));
}

export async function rematch(game: Game): Promise<void> {
  screen.accept(await commands.rematch(game.id));
}

/** With no game named, the first that has no result. */
export async function playInTournament(
  id: string,
  game: [number, number] | null = null,
): Promise<void> {
  if (screen.accept(await commands.playInTournament(id, game))) screen.showGame();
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
