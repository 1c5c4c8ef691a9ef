import { afterEach, expect, test, vi } from 'vitest';
import { Pen } from '../../ui/board/pen.svelte';

function table() {
  vi.useFakeTimers();
  const state = { playable: true, chosen: [] };
  const pen = new Pen(
    { columns: 4, rows: 4 },
    {
      isPlayable: () => state.playable,
      choose: (line) => state.chosen.push(line),
      inView: (dot) => dot,
    },
  );
  const tap = (x, y, thenWait = 300) => {
    pen.press({ x, y });
    pen.release({ x, y });
    vi.advanceTimersByTime(thenWait);
  };
  return { state, pen, tap };
}

afterEach(() => vi.useRealTimers());

test('impatient clicks during the computer’s turn do not block the line afterwards', () => {
  const { state, tap } = table();
  state.playable = false;
  tap(0.5, 0);
  state.playable = true;
  tap(0.5, 0);
  expect(state.chosen).toEqual([{ column: 0, row: 0, direction: 'across' }]);
});

test('a dot tapped out of turn, or by a double click, is not held for the next player', () => {
  const { state, pen, tap } = table();
  state.playable = false;
  tap(4, 4);
  expect(pen.held).toBeNull();
  state.playable = true;
  tap(1, 1);
  tap(2, 1, 100);
  tap(2, 1, 1000);
  tap(2, 2);
  expect(state.chosen).toEqual([{ column: 1, row: 1, direction: 'across' }]);
});

test('the first key only shows where the keyboard is', () => {
  const { state, pen } = table();
  pen.step({ x: 0, y: 1 }, true);
  expect([pen.cursor, state.chosen]).toEqual([{ x: 0, y: 0 }, []]);
});
