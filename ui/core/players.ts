import pictures from 'virtual:pictures';
import { faceOf } from '../art/animals';
import type { Character, Colour, Seat } from '../backend';
import { t } from '../text';
import { YOU } from './symbols';

/** A seat as the UI shows it. */
export interface Player {
  name: string;
  /** The name, cut so that a sentence about this player still fits on a sign. */
  shortName: string;
  /** The one or two characters in this player's boxes, unlike anyone else's. */
  mark: string;
  /** The URL of a picture to show in place of the mark. */
  picture: string | undefined;
  colour: Colour;
  computer: Character | null;
  /** The name that this seat goes by while it has none typed. */
  defaultName: string;
  /** The only person at the table, and unnamed, so the app speaks to them as "you". */
  isYou: boolean;
}

export const UNNAMED: Seat[] = [
  { name: '', colour: 'blue' },
  { name: '', colour: 'orange' },
];

const segmenter = new Intl.Segmenter();
const MEANINGFUL = /[\p{L}\p{N}\p{Extended_Pictographic}\p{Regional_Indicator}]/u;

const SHORT_NAME = 16;

function graphemes(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

function shorten(name: string): string {
  const all = graphemes(name);
  return all.length > SHORT_NAME
    ? `${all
        .slice(0, SHORT_NAME - 2)
        .join('')
        .trimEnd()}…`
    : name;
}

function characters(name: string): string[] {
  const all = graphemes(name);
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

function defaultName({ colour, character }: Seat, alone: boolean): string {
  if (character) return t(`character.${character}.name`);
  return alone ? t('player.you') : t(`colour.${colour}`);
}

export function playersOf(seats: Seat[], speakToLonePerson = true): Player[] {
  const alone = speakToLonePerson && seats.filter((seat) => !seat.computer).length === 1;
  const players = seats.map((seat, index) => {
    const typed = seat.name.trim();
    const twins = seats.filter((other) => other.character && other.character === seat.character);
    const name = defaultName(seat, alone);
    const fallback = twins.length > 1 ? t('player.numbered', { name, number: index + 1 }) : name;
    return {
      name: typed || fallback,
      shortName: shorten(typed || fallback),
      defaultName: fallback,
      colour: seat.colour,
      computer: seat.character ?? null,
      // Twins are told apart by their marks.
      picture: seat.character && twins.length === 1 ? faceOf(seat.character) : undefined,
      isYou: alone && !seat.computer && !typed,
    };
  });
  const allMarks = marks(players.map(({ name }, seat) => (seats[seat]?.symbol ?? '') + name));
  return players.map((player, seat) => {
    const mark = allMarks[seat] ?? '';
    return {
      ...player,
      mark,
      picture: player.picture ?? pictures.get(player.isYou && !seats[seat]?.symbol ? YOU : mark),
    };
  });
}

export function isWide(mark: string): boolean {
  return graphemes(mark).length > 1;
}

/** The values for a message about a player. Many languages word it differently for "you". */
export function speakOf(player: Player | undefined): { name: string; you: boolean } {
  return { name: player?.shortName ?? '', you: player?.isYou ?? false };
}

/** One seat, as a list shows it away from any table. */
export function playerIn(seat: Seat): Player {
  return playersOf([seat], false)[0] as Player;
}
