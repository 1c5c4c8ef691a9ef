import { expect, test } from 'vitest';
import { Camera } from '../../ui/board/camera.svelte';
import { strokeTarget, targetAt } from '../../ui/board/picking';
import { boxesFromDots } from '../../ui/new-game/size';

const size = { columns: 3, rows: 2 };
const at = (x, y) => targetAt({ x, y }, size);
const stroke = ([x, y], [toX, toY]) => strokeTarget({ x, y }, { x: toX, y: toY }, size);
const across = (column, row) => ({ line: { column, row, direction: 'across' } });
const down = (column, row) => ({ line: { column, row, direction: 'down' } });

test('a point near a line picks it, from inside or outside the board', () => {
  expect(at(0.5, 0.3)).toEqual(across(0, 0));
  expect(at(2.6, 2.3)).toEqual(across(2, 2));
  expect(at(3.2, 1.5)).toEqual(down(3, 1));
  expect(at(1.3, 1.02)).toEqual(across(1, 1));
});

test('a dot, a diagonal, a centre or a far point never picks a line', () => {
  expect(at(1, 1)).toEqual({ dot: { x: 1, y: 1 } });
  expect(at(1.2, 1.2)).toEqual({ dot: { x: 1, y: 1 } });
  expect(at(1.02, -0.3)).toEqual({ dot: { x: 1, y: 0 } });
  expect(at(1.3, 1.32)).toBeNull();
  expect(at(1.5, 1.5)).toBeNull();
  expect(at(1.5, -4)).toBeNull();
  expect(at(40, 40)).toBeNull();
});

test('a picked line is clearly the nearest of all', () => {
  const lines = [];
  for (let y = 0; y <= 2; y++)
    for (let x = 0; x < 3; x++) lines.push([across(x, y), x, y, x + 1, y]);
  for (let y = 0; y < 2; y++) for (let x = 0; x <= 3; x++) lines.push([down(x, y), x, y, x, y + 1]);
  let picks = 0;
  for (let x = -1; x < 4; x += 0.043) {
    for (let y = -1; y < 3; y += 0.047) {
      if (!at(x, y)?.line) continue;
      const away = ([, left, top, right, bottom]) =>
        Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
      const [nearest, next] = lines.toSorted((a, b) => away(a) - away(b));
      expect(at(x, y)).toEqual(nearest[0]);
      expect(away(next) - away(nearest)).toBeGreaterThan(0.09);
      picks++;
    }
  }
  expect(picks).toBeGreaterThan(2000);
});

test('a drag joins neighbouring dots, however wobbly', () => {
  expect(stroke([1.1, 0.95], [1.8, 1.25])).toEqual(across(1, 1));
  expect(stroke([1.28, 1], [0.9, 0.1])).toEqual(down(1, 0));
});

test('a drag that is diagonal, too long, off the board or slides away draws nothing', () => {
  expect(stroke([1, 1], [2, 2])).toBeNull();
  expect(stroke([0, 0], [2, 0])).toBeNull();
  expect(stroke([3, 0], [4, 0])).toBeNull();
  expect(stroke([0.5, 0], [0.5, 1])).toBeNull();
});

test('zooming keeps the point under the pointer, and panning stops at the edge', () => {
  const camera = Object.assign(new Camera({ columns: 99, rows: 99 }), { width: 600, height: 600 });
  const pointer = { x: 200, y: 450 };
  const before = camera.toBoard(pointer);
  camera.zoom(4, pointer);
  expect(camera.toBoard(pointer).x).toBeCloseTo(before.x);
  expect(camera.toBoard(pointer).y).toBeCloseTo(before.y);
  camera.pan(1e6, 1e6);
  expect(camera.toBoard({ x: 0, y: 0 })).toEqual({ x: -0.55, y: -0.55 });
});

test('a side has a whole number of dots from 2 to 100', () => {
  expect(['2', ' 100 '].map(boxesFromDots)).toEqual([1, 99]);
  expect(['١٢', '۷', '１００'].map(boxesFromDots)).toEqual([11, 6, 99]);
  for (const typed of ['0', '1', '-1', '2.5', '101', '999', '', '1e1'])
    expect(boxesFromDots(typed)).toBeNull();
});
