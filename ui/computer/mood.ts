import type { Mood } from '../art/animals';
import type { GameStatus } from '../backend';

/** How the character in this seat looks. It follows the board alone, so it gives nothing away. */
export function moodOf(
  seat: number,
  { turn, goAgain, winners }: Pick<GameStatus, 'turn' | 'goAgain' | 'winners'>,
): Mood {
  if (turn === null) {
    if (!winners.includes(seat)) return 'congratulating';
    return winners.length === 1 ? 'kind' : 'pleased';
  }
  if (turn === seat) return goAgain ? 'pleased' : 'thinking';
  return goAgain ? 'surprised' : 'calm';
}
