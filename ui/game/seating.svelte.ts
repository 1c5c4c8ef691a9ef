import { untrack } from 'svelte';
import { COLOURS, commands, type Seat, type Setup } from '../backend';
import { family, NOBODY, refreshed, seatFor } from '../core/family.svelte';
import { screen } from '../core/screen.svelte';
import type { Game } from './game.svelte';

/** The game during which someone was picked, too late to sit down at it. */
let waitingAt: Game | undefined;

/** These seats, with whoever is at the computer in the first person's place if they have none. */
function seated(seats: Seat[]): Seat[] {
  const { current } = family;
  const players = seats.map(refreshed);
  const people = players.filter((seat) => !seat.computer);
  const [place] = people;
  if (!place || people.some((seat) => seat.profile === (current?.id ?? null))) return players;
  Object.assign(place, current ? seatFor(current) : NOBODY);
  const rival = players.find((seat) => seat !== place && seat.colour === place.colour);
  const free = COLOURS.find((colour) => players.every((seat) => seat.colour !== colour));
  if (rival && free) rival.colour = free;
  return players;
}

export function nextSeats(game: Game): Seat[] {
  return waitingAt === game ? seated(game.setup.players) : game.setup.players.map(refreshed);
}

/** Whoever was just picked joins a game that has not begun, or else the next one. */
export async function sitDown(game: Game): Promise<void> {
  const { setup, hasBegun } = game;
  const players = seated(setup.players);
  if (hasBegun || setup.series?.results?.length) waitingAt = game;
  else if (JSON.stringify(players) !== JSON.stringify(setup.players))
    screen.accept(await commands.resetGame({ ...setup, players }));
}

/** The set-up of a rematch if it brings someone new to the table. A match keeps its players. */
export function rematchWithNewcomer(game: Game): Setup | null {
  const { setup, status } = game;
  if (waitingAt !== game || status.standing?.winners.length === 0) return null;
  return {
    ...setup,
    players: seated(setup.players),
    starter: (setup.starter + 1) % setup.players.length,
    series: setup.series && { ...setup.series, results: [] },
  };
}

/**
 * Keeps the table and the chosen profile together. A player who is picked on a page sits down on
 * leaving it, and a game that comes onto the board makes one of its players the chosen one.
 */
export function keepSeating(game: () => Game): void {
  const id = $derived(game().id);
  const atLaunch = untrack(() => id);
  $effect(() => {
    if (id !== atLaunch) untrack(() => void family.follow(game().setup.players));
  });

  const isAway = $derived(screen.page !== undefined);
  let left: { game: Game; person: string } | undefined;
  $effect(() => {
    const away = isAway;
    untrack(() => {
      const now = { game: game(), person: JSON.stringify(family.current ?? null) };
      if (left?.game === now.game && left.person !== now.person) void sitDown(now.game);
      left = away ? now : undefined;
    });
  });
}
