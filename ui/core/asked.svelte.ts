import type { Outcome } from '../backend';
import { screen } from './screen.svelte';

/**
 * The backend's answer to a question that follows the state it reads. There is none while it is
 * being asked or if `ask` gives null, and an answer to an earlier question is dropped.
 */
export function asked<T>(ask: () => Promise<Outcome<T>> | null): {
  readonly answer: T | undefined;
} {
  let answer = $state.raw<T>();
  $effect.pre(() => {
    let wanted = true;
    answer = undefined;
    void ask()?.then((outcome) => {
      if (wanted && screen.accept(outcome)) answer = outcome.data;
    });
    return () => (wanted = false);
  });
  return {
    get answer() {
      return answer;
    },
  };
}
