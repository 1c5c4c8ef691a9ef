import { expect, test, vi } from 'vitest';
import { LiveGame } from '../../ui/game/follow.svelte';

vi.stubGlobal('requestAnimationFrame', () => {});

const move = (column) => ({
  line: { column, row: 0, direction: 'across' },
  player: column % 2,
  boxes: [],
});
const status = (moveCount) => ({ moveCount, lastTurnStart: moveCount - 1 });
const state = (count) => ({
  revision: count,
  game: 1,
  setup: { boxes: { columns: 9, rows: 1 }, players: [], starter: 0 },
  moves: Array.from({ length: count }, (_, index) => move(index)),
  status: status(count),
});
const played = (count) => ({
  revision: count,
  change: { kind: 'played', moves: [move(count - 1)] },
  status: status(count),
});

test('events in order are applied, and old ones ignored, without asking', () => {
  const query = vi.fn();
  const live = new LiveGame(state(1), query);
  [1, 2, 3, 2].map(played).forEach((event) => live.hear(event));
  expect(live.game.drawing.count).toBe(3);
  expect(query).not.toHaveBeenCalled();
});

test('a gap asks for the whole game once, and keeps what comes meanwhile', async () => {
  const query = vi.fn(async () => state(3));
  const live = new LiveGame(state(1), query);
  [3, 2, 4].map(played).forEach((event) => live.hear(event));
  await expect.poll(() => live.game.drawing.count).toBe(4);
  expect(live.game.drawing.last).toEqual(move(3));
  expect(query).toHaveBeenCalledOnce();
});
