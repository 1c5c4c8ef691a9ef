import {
  commands,
  type Difficulty,
  type Paper,
  type Size,
  type Start,
  type Theme,
} from '../backend';
import { settings } from '../core/settings.svelte';

export const KINDS = ['grids', 'position', 'puzzles'] as const;

interface Choices {
  kind: (typeof KINDS)[number];
  heading: string;
  /** Null until the system has said where it is. */
  paper: Paper | null;
  /** Dots, as typed. */
  columns: string;
  rows: string;
  /** Takes the place of the typed size. */
  shape: Size | null;
  start: Start;
  /** Drawn anew whenever the sheet opens. */
  seed: number;
  players: number;
  perPage: number | null;
  theme: Theme | null;
  difficulty: Difficulty | null;
  count: number;
  set: number;
}

/** They last until the app closes, so a second print starts where the first ended. */
export const choices = $state<Choices>({
  kind: 'grids',
  heading: '',
  paper: null,
  columns: '6',
  rows: '6',
  shape: null,
  start: 'empty',
  seed: 0,
  players: 2,
  perPage: null,
  theme: null,
  difficulty: 'easy',
  count: 6,
  set: 1,
});

export function drawSeed(): void {
  choices.seed = Math.floor(Math.random() * 2 ** 32);
}

export async function findPaper(): Promise<void> {
  choices.paper = settings.now.paper ?? (await commands.usualPaper());
}
