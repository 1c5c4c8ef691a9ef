import type { Animal } from './animals';

/** A place in a land, which is 1000 units wide and 640 high. */
export interface Place {
  x: number;
  y: number;
}

export interface Trail {
  /** Eight places on the footpath, in walking order. */
  stops: Place[];
  /** The middle of a clearing, 190 units square, beside the last stop. */
  host: Place;
}

/** The path `#footpath` in each picture in `lands` runs through these stops. */
const TRAILS: Record<Animal, Trail> = {
  snail: {
    stops: [
      { x: 265, y: 235 },
      { x: 420, y: 185 },
      { x: 585, y: 190 },
      { x: 745, y: 220 },
      { x: 835, y: 355 },
      { x: 700, y: 455 },
      { x: 535, y: 460 },
      { x: 370, y: 495 },
    ],
    host: { x: 180, y: 490 },
  },
  duck: {
    stops: [
      { x: 320, y: 105 },
      { x: 160, y: 165 },
      { x: 120, y: 330 },
      { x: 235, y: 455 },
      { x: 395, y: 425 },
      { x: 545, y: 365 },
      { x: 700, y: 350 },
      { x: 700, y: 515 },
    ],
    host: { x: 885, y: 505 },
  },
  rabbit: {
    stops: [
      { x: 730, y: 105 },
      { x: 570, y: 155 },
      { x: 410, y: 125 },
      { x: 250, y: 160 },
      { x: 145, y: 290 },
      { x: 280, y: 405 },
      { x: 440, y: 430 },
      { x: 595, y: 495 },
    ],
    host: { x: 780, y: 490 },
  },
  turtle: {
    stops: [
      { x: 610, y: 105 },
      { x: 770, y: 125 },
      { x: 890, y: 240 },
      { x: 865, y: 405 },
      { x: 745, y: 505 },
      { x: 600, y: 455 },
      { x: 450, y: 485 },
      { x: 300, y: 515 },
    ],
    host: { x: 125, y: 515 },
  },
  fox: {
    stops: [
      { x: 310, y: 105 },
      { x: 155, y: 175 },
      { x: 135, y: 340 },
      { x: 280, y: 425 },
      { x: 425, y: 345 },
      { x: 550, y: 240 },
      { x: 690, y: 325 },
      { x: 680, y: 495 },
    ],
    host: { x: 865, y: 495 },
  },
  cat: {
    stops: [
      { x: 680, y: 105 },
      { x: 595, y: 250 },
      { x: 430, y: 250 },
      { x: 265, y: 250 },
      { x: 115, y: 325 },
      { x: 195, y: 490 },
      { x: 360, y: 505 },
      { x: 525, y: 505 },
    ],
    host: { x: 715, y: 505 },
  },
  owl: {
    stops: [
      { x: 500, y: 110 },
      { x: 340, y: 150 },
      { x: 180, y: 155 },
      { x: 115, y: 310 },
      { x: 230, y: 435 },
      { x: 390, y: 420 },
      { x: 545, y: 445 },
      { x: 690, y: 515 },
    ],
    host: { x: 875, y: 510 },
  },
  raven: {
    stops: [
      { x: 700, y: 105 },
      { x: 850, y: 140 },
      { x: 910, y: 280 },
      { x: 890, y: 435 },
      { x: 775, y: 535 },
      { x: 630, y: 480 },
      { x: 480, y: 505 },
      { x: 328, y: 520 },
    ],
    host: { x: 140, y: 520 },
  },
};

export function trailOf(animal: Animal): Trail {
  return TRAILS[animal];
}
