import type { Outcome } from '../backend';

const NOT_RUN = { status: 'error', error: { kind: 'stale' } } as const;

/** While the PIN is being asked for, `answer` takes whether it was given. */
export const lock = $state<{ answer: ((isOpen: boolean) => void) | null }>({ answer: null });

/** Runs a command that the PIN may guard, and again once that is given. Without it, nothing is shown. */
export async function guarded<T>(command: () => Promise<Outcome<T>>): Promise<Outcome<T>> {
  const outcome = await command();
  if (outcome.status === 'ok' || outcome.error.kind !== 'locked') return outcome;
  // A double click asks once.
  if (lock.answer) return NOT_RUN;
  const isOpen = await new Promise<boolean>((resolve) => (lock.answer = resolve));
  lock.answer = null;
  return isOpen ? command() : NOT_RUN;
}
