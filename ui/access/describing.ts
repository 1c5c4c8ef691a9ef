// The board in words, for someone who can't see it.

import type { Line, Move, Square } from '../backend';
import type { Drawing } from '../board/drawing.svelte';
import { ends, sides, type Point } from '../board/geometry';
import { boxesAround, nearestDotOn } from '../board/shape';
import type { Player } from '../core/players';
import { list, sizeText, t } from '../text';

/** A longer list is more than anyone can hold in mind, so it is only counted. */
const MOST_NAMED = 24;

export function columnName(column: number): string {
  const letter = (index: number): string => String.fromCharCode(97 + index);
  return (column < 26 ? '' : letter(Math.floor(column / 26) - 1)) + letter(column % 26);
}

export function dotName({ x, y }: Point): string {
  return columnName(x) + (y + 1);
}

export function lineName(line: Line): string {
  return ends(line).map(dotName).join('-');
}

/** A box goes by the name of its top left dot. */
function boxName({ column, row }: Square): string {
  return dotName({ x: column, y: row });
}

function named<T>(items: T[], name: (item: T) => string): { count: number; names: string } {
  const names = items.slice(0, MOST_NAMED).map(name);
  if (items.length > MOST_NAMED) names.push(t('say.more', { count: items.length - MOST_NAMED }));
  return { count: items.length, names: list(names) };
}

export function describeMoves(moves: Move[], players: Player[]): string {
  const turns: Move[][] = [];
  for (const move of moves.slice(-MOST_NAMED)) {
    const turn = turns.at(-1);
    if (turn?.[0]?.player === move.player) turn.push(move);
    else turns.push([move]);
  }
  const describe = (turn: Move[]): string => {
    const player = players[turn[0]?.player ?? 0];
    return t('say.drew', {
      you: !!player?.isYou,
      name: player?.shortName ?? '',
      lines: list(turn.map(({ line }) => lineName(line))),
      boxes: turn.flatMap(({ boxes }) => boxes).length,
    });
  };
  return turns.map(describe).join(' ');
}

export function describeScores(scores: number[], players: Player[]): string {
  return list(
    scores.map((score, seat) => t('score.of', { name: players[seat]?.shortName ?? '', score })),
  );
}

export function describeDot(dot: Point, drawing: Drawing): string {
  return t('say.dot', { dot: dotName(dot), ...named(drawing.reachableFrom(dot), dotName) });
}

/** The box that has this dot at its top left, or the nearest one. */
export function describeBox(dot: Point, drawing: Drawing, players: Player[]): string {
  const [box] = boxesAround(drawing.size, nearestDotOn(drawing.size, dot));
  if (!box) return '';
  const owner = players[drawing.ownerOf(box) ?? -1];
  if (owner) return t('say.ownedBox', { box: boxName(box), name: owner.shortName });
  const free = sides(box).filter((side) => !drawing.has(side));
  return t('say.freeBox', { box: boxName(box), ...named(free, lineName) });
}

export function describeBoard(drawing: Drawing, players: Player[]): string {
  const { tiles } = drawing;
  return [
    t('say.board', {
      size: sizeText(drawing.size),
      scores: describeScores(
        players.map((_, seat) => drawing.scoreOf(seat)),
        players,
      ),
    }),
    t('say.threeSides', named(drawing.boxesWithSides(3), boxName)),
    t('say.twoSides', named(drawing.boxesWithSides(2), boxName)),
    t(
      'say.freeLines',
      named(
        tiles.flatMap((tile) => drawing.freeLines(tile)),
        lineName,
      ),
    ),
  ].join(' ');
}

/** What the coach has marked on the board. */
export function describeMarks(boxes: Square[], lines: Line[] = []): string {
  return [
    boxes.length > 0 && t('say.markedBoxes', named(boxes, boxName)),
    lines.length > 0 && t('say.markedLines', named(lines, lineName)),
  ]
    .filter(Boolean)
    .join(' ');
}
