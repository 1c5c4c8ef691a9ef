import type { ShapeEntry } from '../backend';
import { boxCount } from '../board/shape';
import { has, t } from '../text';

export function shapeName({ name, boxes }: ShapeEntry): string {
  const key = `shape.${name}`;
  return t('shape.named', { name: t(has(key) ? key : 'shape.painted'), count: boxCount(boxes) });
}
