<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import LightbulbOff from '@lucide/svelte/icons/lightbulb-off';
  import Play from '@lucide/svelte/icons/play';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { untrack } from 'svelte';
  import { LIMITS, type Size } from '../backend';
  import Sheet from '../controls/Sheet.svelte';
  import Switch from '../controls/Switch.svelte';
  import { family } from '../core/family.svelte';
  import { playersOf } from '../core/players';
  import { settings } from '../core/settings.svelte';
  import Token from '../core/Token.svelte';
  import ProfileChips from '../family/ProfileChips.svelte';
  import { t } from '../text';
  import type { Draft } from './draft.svelte';
  import HeadStarts from './HeadStarts.svelte';
  import SeatRow from './SeatRow.svelte';
  import SizePicker from './SizePicker.svelte';
  import WaysToPlay from './WaysToPlay.svelte';

  interface Props {
    draft: Draft;
    /** Starting sends an unfinished game to the library. */
    endsAGame: boolean;
    onclose: () => void;
  }

  const { draft, endsAGame, onclose }: Props = $props();

  let size = $state.raw<Size | null>(untrack(() => $state.snapshot(draft.plan.boxes)));
  const { plan } = $derived(draft);
  const seats = $derived(plan.players);
  const players = $derived(playersOf(seats));

  function resize(chosen: Size | null): void {
    size = chosen;
    if (chosen) draft.resize(chosen);
  }

  function start(event: SubmitEvent): void {
    event.preventDefault();
    if (size) void draft.start();
  }
</script>

<Sheet title={t('new.title')} width="43rem" {onclose}>
  <form id="new-game" onsubmit={start}>
    <SizePicker bind:size={() => size, resize} />
    <div role="group" aria-label={t('new.players')}>
      <div class="seats-heading">
        <span class="heading">{t('new.players')}</span>
        {#if seats.length < LIMITS.maxPlayers}
          <button
            type="button"
            class="button quiet add"
            onclick={() => draft.edit({ kind: 'add' })}
          >
            <UserPlus />{t('new.add')}
          </button>
        {/if}
      </div>
      {#if family.profiles.length > 0}
        <div class="profiles">
          <ProfileChips
            label={t('family.who')}
            isChosen={(id) => seats.some((seat) => seat.profile === id)}
            onpick={(profile) => draft.edit({ kind: 'toggle', profile })}
          />
        </div>
      {/if}
      <ol role="list">
        {#each seats as seat, index (index)}
          {const player = $derived(players[index])}
          {#if player}
            <SeatRow
              {seat}
              {player}
              {index}
              removable={seats.length > LIMITS.minPlayers}
              onedit={(edit) => draft.edit(edit)}
            />
          {/if}
        {/each}
      </ol>
    </div>
    <div class="pair">
      <fieldset>
        <legend>{t('new.starter')}</legend>
        <div class="chips">
          {#each players as player, index (index)}
            <label class={['choice', { chosen: plan.starter === index }]}>
              <input type="radio" name="starter" value={index} bind:group={plan.starter} />
              <Token {player} /><bdi class="ellipsis">{player.name}</bdi>
            </label>
          {/each}
        </div>
      </fieldset>
      {#if !settings.now.classroom && seats.filter((seat) => !seat.computer).length > 1}
        <fieldset>
          <legend>{t('coach.allowTitle')}</legend>
          <div class="chips">
            {#each seats as seat, index (index)}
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
      <Switch
        label={t('ways.fair')}
        about={t('ways.fairAbout')}
        bind:on={() => plan.ways.fair, (on) => draft.makeFair(on)}
      />
    </div>
    {#if plan.ways.fair}<HeadStarts {draft} {players} />{/if}
    <WaysToPlay bind:ways={plan.ways}>
      {#if !plan.ways.fair}<HeadStarts {draft} {players} />{/if}
    </WaysToPlay>
  </form>
  {#snippet footer()}
    {#if endsAGame}<small class="soft">{t('new.kept')}</small>{/if}
    <button class="button primary" form="new-game" data-autofocus disabled={!size}>
      <Play />{t('new.start')}
    </button>
  {/snippet}
</Sheet>

<style>
  form,
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
  }

  form {
    margin-bottom: -0.6rem;
  }

  ol {
    gap: 0.5rem;
  }

  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: 0.6rem 1rem;
  }

  .pair > :global(:nth-child(3)) {
    grid-column: 1 / -1;
  }

  .seats-heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    min-height: 1.8rem;
    margin-bottom: 0.2rem;
  }

  .heading {
    margin: 0;
  }

  .profiles {
    margin-bottom: 0.5rem;
  }

  .add {
    margin-block: -0.45rem;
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
