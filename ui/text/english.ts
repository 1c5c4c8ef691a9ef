import { coach } from './coach.en';
import { en } from './en';
import { lessons } from './lessons.en';

export const english = { ...en, ...coach, ...lessons };

export type MessageKey = keyof typeof english;
export type Messages = Record<MessageKey, string>;
