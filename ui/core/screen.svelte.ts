import { SvelteSet } from 'svelte/reactivity';
import type {
  AppError,
  KeptGame,
  Line,
  Mark,
  Outcome,
  Replay,
  Square,
  StudySource,
  Subject,
} from '../backend';
import type { Player } from './players';

/** A position, and who sits at it. */
export interface Scene {
  start: Replay;
  players: () => Player[];
  /** For the game in progress, where help may be off. */
  subject?: Subject;
}

/** Why is one line better than another? Without `worse`, the coach finds one to set against it. */
export interface WhyQuestion extends Scene {
  better: Line;
  worse?: Line;
  intro: () => string;
  /** The intro already says which count the player wants. */
  namesCount?: boolean;
  /** Its advice ends an explanation that has no habit of its own. */
  lesson?: string | null;
  marked?: { mark: Mark; boxes: Square[] };
}

export type Page =
  | { name: 'review'; id: number; game: KeptGame }
  | { name: 'why'; question: WhyQuestion }
  | { name: 'analysis'; from?: StudySource }
  | { name: 'library' }
  | { name: 'family' }
  | { name: 'class' }
  | { name: 'tournaments' }
  | { name: 'tournament'; id: string }
  | { name: 'learn' }
  | { name: 'lesson'; id: string; step?: number }
  | { name: 'stop' | 'puzzle' | 'mistake'; id: string };

export type SheetName =
  | 'newGame'
  | 'opponents'
  | 'recent'
  | 'paste'
  | 'print'
  | 'settings'
  | 'help'
  | 'about'
  | 'firstSteps'
  | 'takeBack';

const TOAST_MS = 3000;

/** What lies over the game: pages, a dialog, an error or a passing note. */
class Screen {
  sheet = $state<SheetName | null>(null);
  /** Another game closes every dialog, so one that is about that game waits here for it. */
  sheetForNextGame: SheetName | null = null;
  error = $state.raw<AppError | null>(null);
  toast = $state<string | null>(null);
  #toastTimer: ReturnType<typeof setTimeout> | undefined;

  #dialogs = new SvelteSet<symbol>();
  #pages = $state.raw<Page[]>([]);

  get page(): Page | undefined {
    return this.#pages.at(-1);
  }

  get pages(): readonly Page[] {
    return this.#pages;
  }

  get hasDialog(): boolean {
    return this.#dialogs.size > 0;
  }

  /** Whether a dialog or a menu has the keyboard. */
  get isCovered(): boolean {
    return this.hasDialog || document.querySelector('[role=menu]') !== null;
  }

  /** Notes that a dialog is up, the page's or the system's, until the function returned is called. */
  noteDialog = (): (() => void) => {
    const dialog = Symbol();
    this.#dialogs.add(dialog);
    return () => this.#dialogs.delete(dialog);
  };

  visit(page: Page): void {
    this.#pages = [...this.#pages, page];
  }

  /** Brings such a page to the top if it is already open. No other page is closed for it. */
  visitOnce(page: Page): void {
    const open = this.#pages.find(
      (other) => other.name === page.name && JSON.stringify(other) === JSON.stringify(page),
    );
    this.#pages = [...this.#pages.filter(({ name }) => name !== page.name), open ?? page];
  }

  replace(page: Page): void {
    this.back();
    this.visit(page);
  }

  back(): void {
    this.#pages = this.#pages.slice(0, -1);
  }

  showGame(): void {
    this.#pages = [];
    [this.sheet, this.sheetForNextGame] = [this.sheetForNextGame, null];
  }

  open(sheet: SheetName): void {
    this.sheet = sheet;
  }

  close = (): void => {
    this.sheet = null;
  };

  say(note: string): void {
    this.toast = note;
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => (this.toast = null), TOAST_MS);
  }

  /** True if a command worked. Else its error is shown, unless it merely came too late. */
  accept<T>(outcome: Outcome<T>): outcome is { status: 'ok'; data: T } {
    if (outcome.status === 'error' && outcome.error.kind !== 'stale') this.error = outcome.error;
    return outcome.status === 'ok';
  }
}

export const screen = new Screen();
