<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { tick, untrack } from 'svelte';
  import { commands, type EntryPage, type Outcome, type Section } from '../backend';
  import Question from '../controls/Question.svelte';
  import Select from '../controls/Select.svelte';
  import { afterPaint } from '../core/afterPaint';
  import { family } from '../core/family.svelte';
  import { inView } from '../core/inView';
  import { guarded } from '../core/lock.svelte';
  import { screen } from '../core/screen.svelte';
  import { settings } from '../core/settings.svelte';
  import WidePage from '../core/WidePage.svelte';
  import { liveGame } from '../game/context';
  import { t } from '../text';
  import { filter } from './filter.svelte';
  import GameCard from './GameCard.svelte';
  import Pager from './Pager.svelte';

  const SECTIONS: Section[] = ['all', 'unfinished', 'finished', 'deleted'];
  /** As many as the default window shows. The others would hold up these and their pictures. */
  const FIRST_CARDS = 12;

  const live = liveGame();
  let listed = $state.raw<{ page: EntryPage; section: Section }>();
  let mostCards = $state(Infinity);
  let justDeleted = $state<number | null>(null);
  let erasing = $state(false);
  let list = $state<HTMLElement>();

  // The list stays in place while it is asked for again, so a delete does not lose the scroll.
  async function load(isAnother = false): Promise<void> {
    const query = { ...filter };
    const outcome = await commands.listEntries(query);
    if (!screen.accept(outcome) || JSON.stringify(query) !== JSON.stringify(filter)) return;
    listed = { page: outcome.data, section: query.section };
    if (!isAnother) return;
    list?.scrollTo(0, 0);
    mostCards = FIRST_CARDS;
    await tick();
    await Promise.allSettled([...(list?.querySelectorAll('img') ?? [])].map((it) => it.decode()));
    afterPaint(() => (mostCards = Infinity));
  }

  $effect(() => {
    justDeleted = null;
    void load(true);
  });

  const isInView = inView();
  // A restore replaces the game on the board, if only by itself.
  let listedBeside: unknown = live.game;
  $effect(() => {
    const beside = isInView() && live.game;
    if (beside && beside !== listedBeside) untrack(load);
    listedBeside = beside;
  });

  async function change(
    command: Promise<Outcome<null>>,
    deleted: number | null = null,
  ): Promise<void> {
    if (screen.accept(await command)) justDeleted = deleted;
    await load();
  }

  async function open(id: number): Promise<void> {
    if (screen.accept(await commands.openEntry(id))) screen.showGame();
  }
</script>

<WidePage title={t('library.title')}>
  <div class="filters">
    <div class="sections" role="group" aria-label={t('library.show')}>
      {#each SECTIONS as section (section)}
        <button
          class={['button', { primary: filter.section === section }]}
          aria-pressed={filter.section === section}
          onclick={() => Object.assign(filter, { section, page: 0 })}
        >
          {t(`library.${section}`)}
        </button>
      {/each}
    </div>
    {#if family.profiles.length > 0}
      <div class="whose">
        <Select
          label={t('library.whose')}
          bind:value={
            () => filter.profile, (profile) => Object.assign(filter, { profile, page: 0 })
          }
        >
          <option value={null}>{t('library.everyone')}</option>
          {#each family.profiles as { id, label } (id)}<option value={id}>
              {label}
            </option>{/each}
        </Select>
      </div>
    {/if}
  </div>
  <div class="scrolling" bind:this={list}>
    {#if listed?.page.total === 0}
      <p class="empty">
        {t(listed.section === 'deleted' ? 'library.noneDeleted' : 'library.none')}
      </p>
    {:else if listed}
      {const deleted = $derived(listed.section === 'deleted')}
      <ul role="list">
        {#each listed.page.entries.slice(0, mostCards) as entry (entry.latest.id)}
          {const { id } = $derived(entry.latest)}
          <GameCard
            {entry}
            {deleted}
            onBoard={[...entry.earlier, entry.latest].some((game) => game.id === live.game.id)}
            onopen={() => open(id)}
            ondelete={() =>
              change(
                guarded(() => commands.discardEntry(id)),
                id,
              )}
            onrecover={() => change(commands.recoverEntry(id))}
          />
        {/each}
      </ul>
      <Pager page={listed.page} onturn={(page) => (filter.page = page)} />
      {#if deleted && filter.profile === null && !settings.now.classroom}
        <button class="button danger erase" onclick={() => (erasing = true)}>
          {t('library.erase')}
        </button>
      {/if}
    {/if}
  </div>
  <div class="undo" aria-live="polite">
    {#if justDeleted !== null}
      {const id = $derived(justDeleted)}
      {#key id}
        <p>
          {t('library.wasDeleted')}
          <button
            class="button"
            onclick={() => change(commands.recoverEntry(id))}
            {@attach (undo) => undo.focus()}
          >
            <Undo2 />{t('library.undo')}
          </button>
        </p>
      {/key}
    {/if}
  </div>
</WidePage>

{#if erasing}
  <Question
    title={t('library.erase')}
    text={t('library.eraseBody', { count: listed?.page.total ?? 0 })}
    yes={t('common.delete')}
    onyes={() => change(guarded(() => commands.eraseDeleted()))}
    onclose={() => (erasing = false)}
  />
{/if}

<style>
  .filters,
  .sections {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 0.4rem;
  }

  .sections .button {
    flex: auto;
    padding: 0 min(1em, 1.6vw);
    font-size: min(1rem, 3.7vw);
  }

  .whose {
    flex: 0 1 12rem;
    margin-inline-start: auto;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
    gap: 0.55rem;
  }

  .erase {
    display: flex;
    margin: 0.8rem auto 0;
  }

  .undo {
    margin-top: -0.5rem;
  }

  .undo p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1rem;
    padding: 0.5rem 0 0.75rem;
    font-weight: 800;
  }

  @container window (max-width: 41rem) {
    .sections,
    .whose {
      flex: 100%;
    }
  }
</style>
