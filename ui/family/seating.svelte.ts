import { untrack } from 'svelte';
import { screen } from '../app/screen.svelte';
import { COLOURS, commands, type Seat } from '../backend';
import type { Game } from '../game/game.svelte';
import { family, NOBODY, refreshed, seatFor } from './family.svelte';

/** Before the first move, whoever is at the computer takes the first person's place. */
export async function sitDown({ setup, hasBegun }: Game): Promise<void> {
  const { current } = family;
  const players = setup.players.map(refreshed);
  const isOwn = (seat: Seat): boolean => !seat.computer && seat.profile === (current?.id ?? null);
  const place = players.find(isOwn) ?? players.find((seat) => !seat.computer);
  if (!place || hasBegun || setup.series?.results?.length) return;
  if (!isOwn(place)) {
    Object.assign(place, current ? seatFor(current) : NOBODY);
    const rival = players.find((seat) => seat !== place && seat.colour === place.colour);
    const free = COLOURS.find((colour) => players.every((seat) => seat.colour !== colour));
    if (rival && free) rival.colour = free;
  }
  if (JSON.stringify(players) !== JSON.stringify(setup.players))
    screen.accept(await commands.resetGame({ ...setup, players }));
}

/** Seats a player who was chosen or changed on a page, once the same game is in view again. */
export function sitDownAfterPages(game: () => Game): void {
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
