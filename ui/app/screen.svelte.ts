import type { AppError, Outcome } from '../backend';

export type SheetName = 'newGame' | 'opponents' | 'continue' | 'recent' | 'help' | 'takeBack';

const TOAST_MS = 3000;

/** What lies over the game: a dialog, an error or a passing note. */
class Screen {
  sheet = $state<SheetName | null>(null);
  error = $state.raw<AppError | null>(null);
  toast = $state<string | null>(null);
  #toastTimer: ReturnType<typeof setTimeout> | undefined;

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
