import { COLOURS, commands, type Level, type Seat } from '../backend';
import { family, seatFor } from '../core/family.svelte';
import { screen } from '../core/screen.svelte';
import { settings } from '../core/settings.svelte';
import type { Game } from '../game/game.svelte';

/** Starts a game, on the same board and rules, between whoever is at the computer and a level. */
export async function playComputer({ setup }: Game, level: Level): Promise<void> {
  const people = setup.players.filter((seat) => !seat.computer);
  const guest: Seat = people.find((seat) => !seat.profile) ?? { name: '', colour: 'blue' };
  const person = family.current ? seatFor(family.current) : guest;
  const colours = [...setup.players.map((seat) => seat.colour), ...COLOURS];
  const colour = colours.find((other) => other !== person.colour) ?? 'orange';
  const players = [person, { name: '', colour, computer: level }];
  const { boxes, clock, variant } = setup;
  // A head start against one computer holds against the next.
  const isDuel = setup.players.length === 2 && people.length === 1;
  const before = (isDuel && variant?.handicap) || [];
  const handicap = setup.players[0]?.computer ? before.toReversed() : before;
  screen.accept(
    await commands.resetGame({
      boxes,
      players,
      starter: 0,
      clock,
      variant: { ...variant, handicap },
    }),
  );
  if (level !== settings.now.opponent) await settings.change({ opponent: level });
}
