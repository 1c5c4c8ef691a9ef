import type { Outcome } from '../backend';
import { inView } from './inView';
import { screen } from './screen.svelte';

/**
 * The backend's answer to a question that follows the state it reads. There is none while it is
 * being asked or if `ask` gives null, and an answer to an earlier question is dropped. A covered
 * page asks nothing. Back in view it asks again, and shows the old answer until the new one comes.
 */
export function asked<T>(ask: () => Promise<Outcome<T>> | null): {
  readonly answer: T | undefined;
} {
  let answer = $state.raw<T>();
  const isInView = inView();
  let wasInView = true;
  $effect.pre(() => {
    const isBack = !wasInView;
    wasInView = isInView();
    if (!wasInView) return;
    let wanted = true;
    const asking = ask();
    if (!asking || !isBack) answer = undefined;
    void asking?.then((outcome) => {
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
