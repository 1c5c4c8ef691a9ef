import cat from './faces/cat.svg';
import duck from './faces/duck.svg';
import fox from './faces/fox.svg';
import owl from './faces/owl.svg';
import rabbit from './faces/rabbit.svg';
import raven from './faces/raven.svg';
import snail from './faces/snail.svg';
import turtle from './faces/turtle.svg';

/** From the weakest player to the strongest. */
export type Animal = 'snail' | 'duck' | 'rabbit' | 'turtle' | 'fox' | 'cat' | 'owl' | 'raven';

export type Mood = 'calm' | 'thinking' | 'pleased' | 'surprised' | 'congratulating' | 'kind';

const FACES: Record<Animal, string> = { snail, duck, rabbit, turtle, fox, cat, owl, raven };

/** The URL of a square picture of the animal's head. */
export function faceOf(animal: Animal): string {
  return FACES[animal];
}
