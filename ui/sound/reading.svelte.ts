import { commands } from '../backend';
import { family } from '../core/family.svelte';
import { screen } from '../core/screen.svelte';
import { language, t } from '../text';
import { hasVoice, speak } from './voice';

/** Read to me, which each player has on or off. */
class Reading {
  /** Null stands for guests. */
  #listeners = $state.raw<(number | null)[]>([]);
  #atTable = $state.raw<() => (number | null)[]>(() => []);
  #gathered: string[] = [];

  /** For whoever is playing or learning. */
  readonly isOn: boolean = $derived(this.#listeners.includes(family.learnerId));

  /** Whether anyone whom the screen now speaks to wants it read. */
  readonly isWanted: boolean = $derived(
    screen.page ? this.isOn : this.#atTable().some((id) => this.#listeners.includes(id)),
  );

  /** The root calls this once. `atTable` gives those whom the game's screen speaks to. */
  follow(atTable: () => (number | null)[]): void {
    this.#atTable = atTable;
    $effect(() => {
      // A restore or a merge changes the profiles, and may change this too.
      void family.profiles;
      void this.#load();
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
    if (screen.accept(await commands.setReadTo(family.learnerId, on))) await this.#load();
  }

  /** What appears together is said together, since each speech ends the one before. */
  say(text: string): void {
    if (this.#gathered.push(text) > 1) return;
    setTimeout(() => void speak(this.#gathered.splice(0).join('\n'), language()));
  }

  async #load(): Promise<void> {
    const outcome = await commands.listReadTo();
    if (outcome.status === 'ok') this.#listeners = outcome.data;
  }
}

export const reading = new Reading();
