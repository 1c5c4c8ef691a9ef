import { child } from './child.en';
import { coach } from './coach.en';
import { en } from './en';
import { family } from './family.en';
import { lessons } from './lessons.en';
import { print } from './print.en';
import { shapes } from './shapes.en';
import { ways } from './ways.en';

export const english = {
  ...en,
  ...coach,
  ...lessons,
  ...ways,
  ...family,
  ...print,
  ...child,
  ...shapes,
};

export type MessageKey = keyof typeof english;
export type Messages = Record<MessageKey, string>;
