<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import LightbulbOff from '@lucide/svelte/icons/lightbulb-off';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { untrack } from 'svelte';
  import {
    COLOURS,
    commands,
    LIMITS,
    type Colour,
    type Profile,
    type Seat,
    type Size,
  } from '../backend';
  import Sheet from '../controls/Sheet.svelte';
  import { family, NOBODY, seatFor } from '../core/family.svelte';
  import { playersOf } from '../core/players';
  import { screen } from '../core/screen.svelte';
  import { settings } from '../core/settings.svelte';
  import Token from '../core/Token.svelte';
  import ProfileChips from '../family/ProfileChips.svelte';
  import type { Game } from '../game/game.svelte';
  import { nextSeats } from '../game/seating.svelte';
  import { t } from '../text';
  import SeatRow from './SeatRow.svelte';
  import SizePicker from './SizePicker.svelte';
  import { Ways } from './ways.svelte';
  import WaysToPlay from './WaysToPlay.svelte';

  const { game, onclose }: { game: Game; onclose: () => void } = $props();

  const before = untrack(() => game.setup);
  let size = $state.raw<Size | null>(before.boxes);
  let starter = $state(before.starter);
  const seats = $state<Seat[]>(untrack(() => nextSeats(game)));
  const ways = untrack(() => new Ways(game));
  const players = $derived(playersOf(seats));

  function add(): void {
    const colour = COLOURS.find((free) => seats.every((seat) => seat.colour !== free));
    if (colour) seats.push({ name: '', colour });
  }

  function remove(index: number): void {
    seats.splice(index, 1);
    if (starter >= index) starter = Math.max(starter - 1, 0);
    if (ways.helped !== null && ways.helped >= index)
      ways.helped = ways.helped === index ? null : ways.helped - 1;
  }

  /** Choosing another player's colour swaps the two. */
  function recolour(seat: Seat, colour: Colour): void {
    const holder = seats.find((other) => other.colour === colour);
    if (holder) holder.colour = seat.colour;
    seat.colour = colour;
  }

  /** A tap seats a profile in the first place that nobody has, and another frees it. */
  function toggle(profile: Profile): void {
    const own = seats.find((seat) => seat.profile === profile.id);
    if (own) return void Object.assign(own, NOBODY);
    const free = (): Seat | undefined => seats.find((seat) => !seat.computer && !seat.profile);
    const alone = seats.filter((seat) => !seat.computer).length === 1;
    if (!free() && !alone && seats.length < LIMITS.maxPlayers) add();
    const seat = free() ?? seats.findLast((other) => !other.computer) ?? seats[0];
    if (!seat) return;
    const { colour, ...person } = seatFor(profile);
    Object.assign(seat, person, { computer: null });
    if (!seats.some((other) => other.profile && other.colour === colour)) recolour(seat, colour);
  }

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!size) return;
    const setup = {
      boxes: size,
      players: seats,
      starter,
      ...(await ways.setUp(size, seats.length)),
    };
    screen.accept(await commands.resetGame(setup));
  }
</script>

<Sheet title={t('new.title')} width="43rem" {onclose}>
  <form id="new-game" onsubmit={start}>
    <SizePicker bind:size />
    <fieldset>
      <legend>{t('new.players')}</legend>
      {#if family.profiles.length > 0}
        <div class="profiles">
          <ProfileChips
            isChosen={(id) => seats.some((seat) => seat.profile === id)}
            onpick={toggle}
          />
        </div>
      {/if}
      <ol role="list">
        {#each seats as seat, index (seat)}
          {const player = $derived(players[index])}
          {#if player}
            <SeatRow
              {seat}
              {player}
              number={index + 1}
              onchange={(change) => Object.assign(seat, change)}
              oncolour={(colour) => recolour(seat, colour)}
              onremove={seats.length > LIMITS.minPlayers ? () => remove(index) : undefined}
            />
          {/if}
        {/each}
      </ol>
      {#if seats.length < LIMITS.maxPlayers}
        <button type="button" class="button quiet add" onclick={add}>
          <UserPlus />{t('new.add')}
        </button>
      {/if}
    </fieldset>
    <fieldset>
      <legend>{t('new.starter')}</legend>
      <div class="chips">
        {#each players as player, index (index)}
          <label class={['choice', { chosen: starter === index }]}>
            <input type="radio" name="starter" value={index} bind:group={starter} />
            <Token {player} /><bdi class="ellipsis">{player.name}</bdi>
          </label>
        {/each}
      </div>
    </fieldset>
    {#if !settings.now.classroom && seats.filter((seat) => !seat.computer).length > 1}
      <fieldset>
        <legend>{t('coach.allowTitle')}</legend>
        <div class="chips">
          {#each seats as seat, index (seat)}
            {#if !seat.computer}
              <label class={['choice', { chosen: seat.help }]}>
                <input
                  type="checkbox"
                  aria-label={t('coach.allow', { name: players[index]?.name ?? '' })}
                  bind:checked={seat.help}
                />
                {#if seat.help}<Lightbulb />{:else}<LightbulbOff class="soft" />{/if}<bdi
                  class="ellipsis"
                >
                  {players[index]?.name}
                </bdi>
              </label>
            {/if}
          {/each}
        </div>
      </fieldset>
    {/if}
    <WaysToPlay {ways} {size} {players} />
  </form>
  {#snippet footer()}
    {#if game.status.moveCount > 0 && !game.isOver}<small class="soft">{t('new.kept')}</small>{/if}
    <button class="button primary" form="new-game" data-autofocus disabled={!size}>
      {t('new.start')}
    </button>
  {/snippet}
</Sheet>

<style>
  form,
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9rem;
  }

  ol {
    gap: 0.5rem;
  }

  .profiles {
    margin-bottom: 0.5rem;
  }

  .add {
    margin: 0.25rem 0 -0.5rem;
    padding: 0 0.4rem;
  }

  .chips {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
    gap: 0.4rem;
  }

  .choice {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    min-height: 2.6rem;
    padding: 0.2rem 0.4rem;
    font-size: 0.95rem;
    font-weight: 800;
  }

  small {
    flex: 1;
  }
</style>
