import { commands, type Persona, type Profile, type Seat } from '../backend';
import { locale } from '../text';
import { playersOf, type Player } from './players';
import { screen } from './screen.svelte';
import { settings } from './settings.svelte';

/** What a seat is left with when its profile gets up. */
export const NOBODY = { name: '', symbol: '', profile: null } satisfies Partial<Seat>;

class Family {
  #listed = $state.raw<Profile[]>([]);

  readonly profiles: Profile[] = $derived.by(() => {
    const { compare } = new Intl.Collator(locale(), { numeric: true });
    return this.#listed.toSorted((a, b) => compare(a.persona.name, b.persona.name));
  });

  /** Who is at the computer; nobody for a guest. */
  get current(): Profile | undefined {
    return this.find(settings.now.profile);
  }

  find(id: number | null | undefined): Profile | undefined {
    return this.profiles.find((profile) => profile.id === id);
  }

  async load(): Promise<void> {
    const outcome = await commands.listProfiles();
    if (screen.accept(outcome)) this.#listed = outcome.data;
  }

  pick(id: number | null): Promise<void> {
    return settings.change({ profile: id });
  }

  /** Picks the first profile at these seats, unless the current one is among them. */
  async follow(seats: Seat[]): Promise<void> {
    const seated = seats.flatMap((seat) => this.find(seat.profile)?.id ?? []);
    if (seated[0] && !seated.includes(this.current?.id ?? 0)) await this.pick(seated[0]);
  }

  async save(id: number | null, persona: Persona): Promise<void> {
    const outcome = await commands.saveProfile(id, persona);
    await this.load();
    if (screen.accept(outcome)) await this.pick(outcome.data);
  }

  async remove(id: number): Promise<void> {
    if (screen.accept(await commands.deleteProfile(id))) await this.pick(null);
    await this.load();
  }
}

export const family = new Family();

export function seatFor({ id, persona }: Profile): Seat {
  return { ...persona, profile: id };
}

/** A seat from an earlier game, with its profile's name and symbol as they are now. */
export function refreshed(seat: Seat): Seat {
  const persona = family.find(seat.profile)?.persona;
  return persona ? { ...seat, ...persona, colour: seat.colour } : { ...seat, profile: null };
}

export function playerFor(persona: Persona): Player {
  return playersOf([persona], false)[0] as Player;
}
