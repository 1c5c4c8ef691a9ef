<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { CHARACTERS, LIMITS, type Character, type Seat, type SeatEdit } from '../backend';
  import Colours from '../controls/Colours.svelte';
  import Select from '../controls/Select.svelte';
  import { family } from '../core/family.svelte';
  import type { Player } from '../core/players';
  import Token from '../core/Token.svelte';
  import { t } from '../text';

  interface Props {
    seat: Seat;
    player: Player;
    index: number;
    removable: boolean;
    onedit: (edit: SeatEdit) => void;
  }

  const { seat, player, index, removable, onedit }: Props = $props();
  const number = $derived(index + 1);
  const isGuest = $derived(
    family.profiles.length > 0 && !seat.computer && !family.find(seat.profile),
  );
  const note = $props.id();
</script>

<li>
  <div class="who">
    <Token {player} />
    <input
      class="field"
      type="text"
      dir={seat.name ? 'auto' : undefined}
      maxlength={LIMITS.nameLength}
      autocomplete="off"
      spellcheck="false"
      placeholder={player.defaultName}
      aria-label={t('new.name', { number })}
      aria-describedby={note}
      bind:value={() => seat.name, (name) => onedit({ kind: 'name', seat: index, name })}
    />
  </div>
  <div class="kind">
    <Select
      label={t('new.kind', { number })}
      bind:value={
        () => seat.character ?? null,
        (character: Character | null) => onedit({ kind: 'kind', seat: index, character })
      }
    >
      <option value={null}>{t('new.person')}</option>
      <optgroup label={t('new.computers')}>
        {#each CHARACTERS as character (character)}
          <option value={character}>
            {t('new.level', {
              name: t(`character.${character}.name`),
              rank: t(`character.${character}.rank`),
            })}
          </option>
        {/each}
      </optgroup>
    </Select>
  </div>
  <Colours
    label={t('new.colour', { number })}
    bind:value={() => seat.colour, (colour) => onedit({ kind: 'colour', seat: index, colour })}
  />
  {#if removable}
    <button
      type="button"
      class="button quiet square soft"
      aria-label={t('new.remove', { name: player.name })}
      onclick={() => onedit({ kind: 'remove', seat: index })}
    >
      <X />
    </button>
  {/if}
  <small id={note} class="soft" hidden={!seat.computer && !isGuest}>
    {#if seat.character}{t(`character.${seat.character}.knows`)}{:else if isGuest}{t(
        'family.noRecordKept',
      )}{/if}
  </small>
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: 0.35rem 0.6rem;
  }

  .who {
    display: flex;
    flex: 1 1 11rem;
    align-items: center;
    gap: 0.5rem;
    font-size: 1.1rem;
  }

  .kind {
    flex: 0 0 10.6rem;
  }

  small {
    flex-basis: 100%;
    margin-top: -0.15rem;
    padding-inline-start: 2.6rem;
  }
</style>
