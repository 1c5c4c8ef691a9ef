import { screen } from '../app/screen.svelte';
import { settings } from '../settings/settings.svelte';
import { COLOURS, commands, type Level, type Seat } from '../backend';
import type { Game } from '../game/game.svelte';

/** Starts a game on the same board between the first person at the table and the computer. */
export async function playComputer({ setup }: Game, level: Level): Promise<void> {
  const person: Seat = setup.players.find((seat) => !seat.computer) ?? { name: '', colour: 'blue' };
  const colours = [...setup.players.map((seat) => seat.colour), ...COLOURS];
  const colour = colours.find((other) => other !== person.colour) ?? 'orange';
  const players = [person, { name: '', colour, computer: level }];
  screen.accept(await commands.resetGame({ boxes: setup.boxes, players, starter: 0 }));
  if (level !== settings.now.opponent) await settings.change({ opponent: level });
}
