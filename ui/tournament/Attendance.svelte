<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { SvelteSet } from 'svelte/reactivity';
  import { commands, type TournamentEdit, type TournamentView } from '../backend';
  import Question from '../controls/Question.svelte';
  import Sheet from '../controls/Sheet.svelte';
  import Switch from '../controls/Switch.svelte';
  import { followClasses } from '../core/classes.svelte';
  import { playerIn } from '../core/players';
  import { screen } from '../core/screen.svelte';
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
  const classes = followClasses();
  let isJoining = $state(false);
  let choice = $state.raw(new Choice());

  /** Those whose tick differs from what is stored. Nothing changes until OK. */
  const changed = new SvelteSet<number>();
  const marked = $derived(register.filter(({ entrant }) => changed.has(entrant)));
  const leaving = $derived(marked.filter(({ isAbsent }) => !isAbsent));
  const away = $derived(leaving.map(({ entrant }) => entrant));
  const back = $derived(marked.filter(({ isAbsent }) => isAbsent).map(({ entrant }) => entrant));
  let warning = $state('');

  async function confirm(): Promise<void> {
    const outcome = await commands.previewAttendance(view.id, away, back);
    if (!screen.accept(outcome)) return;
    const { dropsGame, closesRound } = outcome.data;
    warning = [dropsGame && t('cup.dropsGame'), closesRound && t('cup.closesRound')]
      .filter(Boolean)
      .join(' ');
    if (!warning) await apply();
  }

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
    <Entrants {choice} classes={classes.all} seated={view.entrants.map(({ seat }) => seat)} />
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
      {#if view.takesEntries}
        <button class="button join" onclick={() => (isJoining = true)}>
          <UserPlus />{t('new.add')}
        </button>
      {/if}
      <button class="button primary" onclick={confirm}>
        {t('common.ok')}
      </button>
    {/if}
  {/snippet}
</Sheet>

{#if warning}
  <Question
    title={t('cup.isAway', { name: list(leaving.map(({ name }) => name)) })}
    text={warning}
    yes={t('cup.absent')}
    onyes={apply}
    onclose={() => (warning = '')}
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
