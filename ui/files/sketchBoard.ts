import { commands, type Outcome, type Replay, type Seat, type Size, type Sketch } from '../backend';
import { UNNAMED } from '../core/players';
import { screen } from '../core/screen.svelte';
import type { BoardInView } from './boardInView.svelte';

interface Sketched extends Pick<BoardInView, 'players' | 'helpers'> {
  sketch: Sketch;
  seats: Seat[];
  /** Takes a pasted position. Without it, that opens on an analysis board over the page. */
  onposition?: (replay: Replay) => void;
}

/** A position for the analysis board. `boxes` is its size if the text gives none. */
export async function readPosition(text: string, boxes: Size): Promise<Outcome<Replay>> {
  const outcome = await commands.parsePosition(text, boxes);
  if (outcome.status === 'error' || outcome.data.players === 2) return outcome;
  return { status: 'error', error: { kind: 'notTwoPlayers' } };
}

function analyse(replay: Replay): void {
  screen.visit({ name: 'analysis', from: { replay, at: replay.moves.length, seats: UNNAMED } });
}

/** A board beside the game in progress, which nothing done to it can change. */
export function sketchBoard({
  sketch,
  seats,
  players,
  helpers,
  onposition = analyse,
}: Sketched): BoardInView {
  return {
    boxes: sketch.boxes,
    players,
    helpers,
    text: () => commands.sketchText(sketch),
    async paste(text) {
      const outcome = await readPosition(text, sketch.boxes);
      if (outcome.status === 'error') return outcome.error;
      onposition(outcome.data);
      return null;
    },
    save: (words) => commands.saveCopy({ kind: 'sketch', sketch, seats }, words),
    toPrint: (owners) => ({ kind: 'sketch', sketch, owners }),
  };
}
