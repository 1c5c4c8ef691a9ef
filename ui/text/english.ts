import { child } from './child.en';
import { classes } from './classes.en';
import { coach } from './coach.en';
import { en } from './en';
import { family } from './family.en';
import { lessons } from './lessons.en';
import { practice } from './practice.en';
import { print } from './print.en';
import printed from './printed.en.json';
import { shapes } from './shapes.en';
import { study } from './study.en';
import { tournaments } from './tournaments.en';
import { ways } from './ways.en';

export const english = {
  ...en,
  ...coach,
  ...lessons,
  ...practice,
  ...study,
  ...ways,
  ...family,
  ...print,
  ...printed,
  ...child,
  ...shapes,
  ...tournaments,
  ...classes,
};

export type MessageKey = keyof typeof english;
export type Messages = Record<MessageKey, string>;
