<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import type { TournamentEdit, TournamentView } from '../backend';
  import Question from '../controls/Question.svelte';
  import Sheet from '../controls/Sheet.svelte';
  import Switch from '../controls/Switch.svelte';
  import { playerIn } from '../core/players';
  import { locale, t } from '../text';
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

  /** Someone whose absence would close the round, which no later tick opens again. */
  let lastToPlay = $state.raw<{ name: string; entrant: number }>();

  function closesRound(entrant: number): boolean {
    const left = view.rounds.at(-1)?.games.filter(({ outcome }) => outcome === null) ?? [];
    const isLast = left.length === 1 && left.every(({ players }) => players.includes(entrant));
    const hasSpare = !!view.rounds.at(-1)?.byes.length;
    return isLast && !hasSpare && view.system.kind !== 'allPlayAll';
  }

  function mark(entrant: number, name: string, isAbsent: boolean): void {
    if (isAbsent && closesRound(entrant)) lastToPlay = { name, entrant };
    else void onedit({ kind: 'attendance', entrant, isAbsent });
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
        <Switch label={name} bind:on={() => !isAbsent, (on) => mark(entrant, name, !on)} />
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
      <button class="button primary" onclick={onclose}>{t('common.ok')}</button>
    {/if}
  {/snippet}
</Sheet>

{#if lastToPlay}
  {const { name, entrant } = lastToPlay}
  <Question
    title={t('cup.isAway', { name })}
    text={t('cup.closesRound')}
    yes={t('cup.absent')}
    onyes={() => onedit({ kind: 'attendance', entrant, isAbsent: true })}
    onclose={() => (lastToPlay = undefined)}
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
