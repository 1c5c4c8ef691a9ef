import type { Colour, Seat } from '../backend';
import { t } from '../text';

/** A seat as the UI shows it. */
export interface Player {
  name: string;
  /** The one or two characters in this player's boxes, unlike anyone else's. */
  mark: string;
  colour: Colour;
}

const segmenter = new Intl.Segmenter();
const MEANINGFUL = /[\p{L}\p{N}\p{Extended_Pictographic}\p{Regional_Indicator}]/u;

function characters(name: string): string[] {
  const all = Array.from(segmenter.segment(name), ({ segment }) => segment);
  const meaningful = all.filter((character) => MEANINGFUL.test(character));
  return meaningful.length > 0 ? meaningful : all;
}

function capital(character = ''): string {
  const upper = character.toUpperCase();
  return upper.length === character.length ? upper : character;
}

/** Namesakes add the first character that tells them all apart, or else their seat's number. */
export function marks(names: string[]): string[] {
  const spelled = names.map(characters);
  return spelled.map((own, seat) => {
    const initial = capital(own[0]);
    const namesakes = spelled.filter((other) => capital(other[0]) === initial);
    if (namesakes.length === 1) return initial;
    const longest = Math.max(...namesakes.map((name) => name.length));
    for (let at = 1; at < longest; at++) {
      const distinct = new Set(namesakes.map((name) => capital(name[at])));
      if (distinct.size === namesakes.length) return initial + (own[at] ?? '');
    }
    return initial + (seat + 1);
  });
}

export function defaultName(seat: Seat): string {
  return t(`colour.${seat.colour}`);
}

export function playersOf(seats: Seat[]): Player[] {
  const names = seats.map((seat) => seat.name.trim() || defaultName(seat));
  const allMarks = marks(names);
  return seats.map(({ colour }, index) => ({
    name: names[index] ?? '',
    mark: allMarks[index] ?? '',
    colour,
  }));
}

export function isWide(mark: string): boolean {
  return Array.from(segmenter.segment(mark)).length > 1;
}
