// The position on the board as a PNG file, in the colours of the theme.

import { columnName } from '../access/describing';
import { commands } from '../backend';
import type { Drawing } from '../board/drawing.svelte';
import { boxPath, linePath } from '../board/geometry';
import type { Player } from '../core/players';
import { screen } from '../core/screen.svelte';
import { dialogText, oneAtATime } from '../files/actions';
import { list, t } from '../text';

const BOX_PIXELS = 140;
const MOST_PIXELS = 3000;
/** In boxes: around the dots, with room for the coordinates, and under them for the caption. */
const [MARGIN, CAPTION] = [0.7, 0.4];

function paint(drawing: Drawing, players: Player[], caption: string): HTMLCanvasElement {
  const { size, tiles } = drawing;
  const [width, height] = [size.columns + 2 * MARGIN, size.rows + 2 * MARGIN + CAPTION];
  const unit = Math.min(BOX_PIXELS, MOST_PIXELS / Math.max(width, height));
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [Math.round(width * unit), Math.round(height * unit)];
  const pen = canvas.getContext('2d');
  if (!pen) return canvas;

  const style = getComputedStyle(document.body);
  const colour = (name = 'ink'): string => style.getPropertyValue(`--${name}`);
  const stroke = (path: string, name: string | undefined, lineWidth: number): void => {
    Object.assign(pen, { strokeStyle: colour(name), lineWidth, lineCap: 'round' });
    pen.stroke(new Path2D(path));
  };
  const write = (text: string, x: number, y: number, name: string, height: number): void => {
    pen.save();
    // A tiny font's size is rounded, so text is set in pixels.
    pen.scale(1 / unit, 1 / unit);
    const font = `700 ${height * unit}px ${style.fontFamily}`;
    Object.assign(pen, {
      font,
      fillStyle: colour(name),
      textAlign: 'center',
      textBaseline: 'middle',
    });
    pen.fillText(text, x * unit, y * unit, (width - 0.2) * unit);
    pen.restore();
  };

  pen.fillStyle = colour('paper');
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(unit, 0, 0, unit, MARGIN * unit, MARGIN * unit);
  stroke(tiles.flatMap((tile) => drawing.linesOf(tile).map(linePath)).join(''), 'guide', 0.035);
  stroke(tiles.flatMap(({ given }) => given.map(linePath)).join(''), 'ink-soft', 0.1);
  for (const { lines, boxes } of tiles) {
    for (const line of lines) stroke(linePath(line), players[line.player]?.colour, 0.1);
    for (const box of boxes) {
      const owner = players[box.player];
      pen.fillStyle = colour(owner?.colour);
      pen.fill(new Path2D(boxPath(box)));
      const ink = owner?.colour === 'gold' ? 'on-gold' : 'on-colour';
      write(owner?.mark ?? '', box.column + 0.5, box.row + 0.52, ink, 0.38);
    }
  }
  pen.fillStyle = colour('dot');
  for (const { x, y } of tiles.flatMap((tile) => drawing.dotsOf(tile))) {
    pen.beginPath();
    pen.arc(x, y, 0.095, 0, 2 * Math.PI);
    pen.fill();
  }
  for (let x = 0; x <= size.columns; x++) write(columnName(x), x, -0.38, 'ink-soft', 0.22);
  for (let y = 0; y <= size.rows; y++) write(String(y + 1), -0.38, y, 'ink-soft', 0.22);
  write(caption, size.columns / 2, size.rows + MARGIN, 'ink', 0.22);
  return canvas;
}

export function savePicture(drawing: Drawing, players: Player[], caption: string): Promise<void> {
  return oneAtATime(async () => {
    const canvas = paint(drawing, players, caption);
    const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!png) return void (screen.error = { kind: 'internal' });
    const name = list(players.map((player) => player.name));
    const words = dialogText(t('study.picture'), name, t('study.pictures'));
    const outcome = await commands.savePicture([...new Uint8Array(await png.arrayBuffer())], words);
    if (screen.accept(outcome) && outcome.data) screen.say(t('file.saved', { file: outcome.data }));
  });
}
