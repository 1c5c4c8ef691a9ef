<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { SvelteSet } from 'svelte/reactivity';
  import type { TournamentEdit, TournamentView } from '../backend';
  import Question from '../controls/Question.svelte';
  import Sheet from '../controls/Sheet.svelte';
  import Switch from '../controls/Switch.svelte';
  import { playerIn } from '../core/players';
  import { list, locale, t } from '../text';
  import { Choice } from './choice.svelte';
  import Entrants from './Entrants.svelte';

  interface Props {
    view: TournamentView;
    onedit: (edit: TournamentEdit) => Promise<boolean>;
    onclose: () => void;
  }

  const { view, onedit, onclose }: Props = $props();

  const { compare } = new Intl.Collator(locale(), { numeric: true });
  const register = $derived(
    view.entrants
      .map(({ seat, isAbsent }, entrant) => ({ name: playerIn(seat).name, isAbsent, entrant }))
      .sort((a, b) => compare(a.name, b.name)),
  );
  let isJoining = $state(false);
  let choice = $state.raw(new Choice());

  /** Those whose tick differs from what is stored. Nothing changes until OK. */
  const changed = new SvelteSet<number>();
  const marked = $derived(register.filter(({ entrant }) => changed.has(entrant)));
  const leaving = $derived(marked.filter(({ isAbsent }) => !isAbsent));
  const away = $derived(leaving.map(({ entrant }) => entrant));
  const back = $derived(marked.filter(({ isAbsent }) => isAbsent).map(({ entrant }) => entrant));
  let isAsking = $state(false);

  /** What no later tick would undo. */
  const warning = $derived.by(() => {
    const { games = [], byes = [] } = view.rounds.at(-1) ?? {};
    const open = games.filter(({ outcome }) => outcome === null);
    const dropped = open.filter(({ players }) => players.some((it) => away.includes(it)));
    const free = [...dropped.flatMap(({ players }) => players), ...byes, ...back].filter(
      (it) => !away.includes(it),
    );
    const isLast = dropped.length > 0 && dropped.length === open.length && free.length < 2;
    return [
      dropped.some(({ isBegun }) => isBegun) && t('cup.dropsGame'),
      isLast && view.system.kind !== 'allPlayAll' && t('cup.closesRound'),
    ]
      .filter(Boolean)
      .join(' ');
  });

  async function apply(): Promise<void> {
    if (marked.length === 0 || (await onedit({ kind: 'attendance', away, back }))) onclose();
  }

  async function join(): Promise<void> {
    const { all } = choice;
    [isJoining, choice] = [false, new Choice()];
    for (const who of all) if (!(await onedit({ kind: 'join', who }))) return;
  }
</script>

<Sheet title={t(isJoining ? 'new.add' : 'cup.attendance')} width="46rem" {onclose}>
  {#if isJoining}
    <Entrants {choice} seated={view.entrants.map(({ seat }) => seat)} />
  {:else}
    <p class="soft">{t(view.system.kind === 'knockout' ? 'cup.absentIsOut' : 'cup.absentAbout')}</p>
    <div class="register">
      {#each register as { name, isAbsent, entrant } (entrant)}
        <Switch
          label={name}
          bind:on={
            () => isAbsent === changed.has(entrant),
            () => changed.delete(entrant) || changed.add(entrant)
          }
        />
      {/each}
    </div>
  {/if}
  {#snippet footer()}
    {#if isJoining}
      <button class="button" onclick={() => (isJoining = false)}>{t('common.cancel')}</button>
      <button class="button primary" disabled={choice.all.length === 0} onclick={join}>
        {t('common.ok')}
      </button>
    {:else}
      <button class="button join" onclick={() => (isJoining = true)}>
        <UserPlus />{t('new.add')}
      </button>
      <button class="button primary" onclick={() => (warning ? (isAsking = true) : apply())}>
        {t('common.ok')}
      </button>
    {/if}
  {/snippet}
</Sheet>

{#if isAsking}
  <Question
    title={t('cup.isAway', { name: list(leaving.map(({ name }) => name)) })}
    text={warning}
    yes={t('cup.absent')}
    onyes={apply}
    onclose={() => (isAsking = false)}
  />
{/if}

<style>
  .register {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(12rem, 100%), 1fr));
    gap: 0.35rem;
  }

  button.button.join {
    flex: 0 1 auto;
  }
</style>
