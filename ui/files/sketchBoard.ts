import { commands, type Seat, type Sketch, type StudyView } from '../backend';
import { screen } from '../core/screen.svelte';
import type { BoardInView } from './boardInView.svelte';

interface Sketched extends Pick<BoardInView, 'players' | 'helpers'> {
  sketch: Sketch;
  seats: Seat[];
  /** Takes the study of a pasted game. Without it, that opens on an analysis board over the page. */
  onstudy?: (study: StudyView) => void;
}

function analyse({ id }: StudyView): void {
  screen.visit({ name: 'analysis', from: { kind: 'kept', id } });
}

/** A board beside the game in progress, which nothing done to it can change. */
export function sketchBoard({
  sketch,
  seats,
  players,
  helpers,
  onstudy = analyse,
}: Sketched): BoardInView {
  return {
    boxes: sketch.boxes,
    players,
    helpers,
    text: () => commands.sketchText(sketch),
    async paste(text) {
      const outcome = await commands.openStudy({ kind: 'text', text, boxes: sketch.boxes });
      if (outcome.status === 'error') return outcome.error;
      onstudy(outcome.data);
      return null;
    },
    save: (words) => commands.saveCopy({ kind: 'sketch', sketch, seats }, words),
    toPrint: (owners) => ({ kind: 'sketch', sketch, owners }),
  };
}
