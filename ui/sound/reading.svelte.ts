import { commands } from '../backend';
import { family } from '../core/family.svelte';
import { screen } from '../core/screen.svelte';
import { language, t } from '../text';
import { hasVoice, speak } from './voice';

/** Read to me, for whoever is playing or learning. */
class Reading {
  isOn = $state(false);
  #gathered: string[] = [];

  /** The root calls this once. */
  followLearner(): void {
    $effect(() => {
      const { learnerId } = family;
      // A restore replaces the profiles, and may change this too.
      void family.profiles;
      void commands.isReadTo(learnerId).then((outcome) => {
        if (outcome.status === 'ok' && learnerId === family.learnerId) this.isOn = outcome.data;
      });
    });
    $effect(() => {
      if (!this.isOn) return;
      const spoken = language();
      void hasVoice(spoken).then((isThere) => {
        if (!isThere && spoken === language()) screen.say(t('read.noVoice'));
      });
      return () => void speak('', spoken);
    });
  }

  async turn(on: boolean): Promise<void> {
    if (screen.accept(await commands.setReadTo(family.learnerId, on))) this.isOn = on;
  }

  /** What appears together is said together, since each speech ends the one before. */
  say(text: string): void {
    if (this.#gathered.push(text) > 1) return;
    setTimeout(() => void speak(this.#gathered.splice(0).join('\n'), language()));
  }
}

export const reading = new Reading();
