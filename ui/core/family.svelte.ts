import { commands, type Outcome, type Persona, type Profile } from '../backend';
import { locale } from '../text';
import { playerIn, type Player } from './players';
import { screen } from './screen.svelte';

function byName(profiles: Profile[]): Profile[] {
  // A collator loads over half a megabyte of tables.
  if (profiles.length < 2) return profiles;
  const { compare } = new Intl.Collator(locale(), { numeric: true });
  return profiles.toSorted((a, b) => compare(a.label, b.label));
}

class Family {
  #active = $state.raw<Profile[]>([]);
  #deleted = $state.raw<Profile[]>([]);

  readonly profiles: Profile[] = $derived(byName(this.#active));
  readonly deleted: Profile[] = $derived(byName(this.#deleted));

  /** Whose lessons and puzzles these are. It is whoever is playing, until Learn is told otherwise. */
  learnerId = $state<number | null>(null);

  get learner(): Profile | undefined {
    return this.find(this.learnerId);
  }

  find(id: number | null | undefined): Profile | undefined {
    return this.profiles.find((profile) => profile.id === id);
  }

  async load(): Promise<void> {
    const [active, deleted] = await Promise.all([
      commands.listProfiles(),
      commands.listDeletedProfiles(),
    ]);
    if (screen.accept(active)) this.#active = active.data;
    if (screen.accept(deleted)) this.#deleted = deleted.data;
  }

  /** Waits for a command that changes profiles, and gives its result if it worked. */
  async change<T>(command: Promise<Outcome<T>>): Promise<T | undefined> {
    const outcome = await command;
    await this.load();
    return screen.accept(outcome) ? outcome.data : undefined;
  }
}

export const family = new Family();

export function playerFor({ persona, label }: { persona: Persona; label: string }): Player {
  return playerIn({ ...persona, name: label });
}
