<!-- Picks players, characters and guests. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import School from '@lucide/svelte/icons/school';
  import X from '@lucide/svelte/icons/x';
  import { CHARACTERS, LIMITS, type Class, type Seat, type Who } from '../backend';
  import { divides } from '../core/classes.svelte';
  import Face from '../core/Face.svelte';
  import { family } from '../core/family.svelte';
  import ProfileGrid from '../family/ProfileGrid.svelte';
  import { t } from '../text';
  import type { Choice } from './choice.svelte';

  interface Props {
    choice: Choice;
    classes: Class[] | undefined;
    /** These are in already, and are not offered. */
    seated?: Seat[];
  }

  const { choice, classes = [], seated = [] }: Props = $props();

  const profiles = $derived(
    family.profiles.filter(({ id }) => !seated.some((it) => it.profile === id)),
  );
  const offered = $derived(
    divides(classes)
      ? classes.filter(({ pupils }) => profiles.some(({ id }) => pupils.includes(id)))
      : [],
  );
  const characters = $derived(
    CHARACTERS.filter((name) => !seated.some((it) => it.character === name)),
  );
  const isSame = (one: Who, other: Who): boolean => JSON.stringify(one) === JSON.stringify(other);
  const has = (who: Who): boolean => choice.chosen.some((it) => isSame(it, who));
  const hasAll = $derived(profiles.every(({ id }) => has({ kind: 'profile', id })));

  function toggle(who: Who): void {
    choice.chosen = has(who)
      ? choice.chosen.filter((it) => !isSame(it, who))
      : [...choice.chosen, who];
  }

  /** Characters and guests stay as they are. */
  function chooseOnly(isWanted: (id: number) => boolean): void {
    const wanted = profiles.filter(({ id }) => isWanted(id));
    choice.chosen = [
      ...wanted.map(({ id }): Who => ({ kind: 'profile', id })),
      ...choice.chosen.filter(({ kind }) => kind !== 'profile'),
    ];
  }

  function toggleAll(): void {
    const isWanted = !hasAll;
    chooseOnly(() => isWanted);
  }

  function hasOnly({ pupils }: Class): boolean {
    return profiles.every(({ id }) => has({ kind: 'profile', id }) === pupils.includes(id));
  }

  function addGuest(event: Event): void {
    event.preventDefault();
    const guest: Who = { kind: 'guest', name: choice.typed.trim() };
    if (guest.name && !has(guest)) toggle(guest);
    choice.typed = '';
  }
</script>

<div class="entrants">
  {#if offered.length > 0}
    <div class="row" role="group" aria-label={t('class.title')}>
      {#each offered as group (group.name)}
        <button
          type="button"
          class="chip group"
          aria-pressed={hasOnly(group)}
          onclick={() => chooseOnly((id) => group.pupils.includes(id))}
        >
          <School /><bdi class="ellipsis">{group.name}</bdi>
        </button>
      {/each}
    </div>
  {/if}
  {#if profiles.length > 0}
    <ProfileGrid
      {profiles}
      isChosen={(id) => has({ kind: 'profile', id })}
      onpick={(id) => toggle({ kind: 'profile', id })}
    />
  {/if}
  <div class="row">
    {#each choice.chosen.filter((who) => who.kind === 'guest') as guest (guest.name)}
      <button
        type="button"
        class="chip guest"
        aria-label={t('new.remove', { name: guest.name })}
        onclick={() => toggle(guest)}
      >
        <bdi class="ellipsis">{guest.name}</bdi><X />
      </button>
    {/each}
    <div class="typing">
      <input
        class="field"
        type="text"
        name="guest"
        dir={choice.typed ? 'auto' : undefined}
        maxlength={LIMITS.nameLength}
        autocomplete="off"
        placeholder={t('cup.guest')}
        aria-label={t('cup.guest')}
        bind:value={choice.typed}
        onkeydown={(event) => event.key === 'Enter' && !event.isComposing && addGuest(event)}
      />
      <button
        type="button"
        class="button square"
        aria-label={t('new.add')}
        title={t('new.add')}
        onclick={addGuest}
      >
        <Plus />
      </button>
    </div>
    {#if profiles.length > 4}
      <button type="button" class="button" onclick={toggleAll}>
        {t(hasAll ? 'cup.nobody' : 'cup.everyone')}
      </button>
    {/if}
  </div>
  <div class="row" role="group" aria-label={t('new.computers')}>
    {#each characters as character (character)}
      {const name = $derived(t(`character.${character}.name`))}
      <button
        type="button"
        class="chip face"
        aria-label={name}
        title={name}
        aria-pressed={has({ kind: 'character', character })}
        onclick={() => toggle({ kind: 'character', character })}
      >
        <Face {character} />
      </button>
    {/each}
  </div>
</div>

<style>
  .entrants {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }

  .typing {
    display: flex;
    flex: 1 1 11rem;
    gap: 0.35rem;
  }

  .group {
    padding-inline: 0.7rem;
  }

  .guest {
    padding-inline: 0.7rem 0.3rem;
    border-color: var(--accent);
  }

  .face {
    flex: 0 1 3.4rem;
    justify-content: center;
    padding: 0.2rem;
    font-size: 1.3rem;
  }
</style>
