<script lang="ts">
  import Award from '@lucide/svelte/icons/award';
  import Play from '@lucide/svelte/icons/play';
  import Presentation from '@lucide/svelte/icons/presentation';
  import Printer from '@lucide/svelte/icons/printer';
  import Trash from '@lucide/svelte/icons/trash-2';
  import UserCheck from '@lucide/svelte/icons/user-check';
  import { commands, type TournamentEdit } from '../backend';
  import IconButton from '../controls/IconButton.svelte';
  import Question from '../controls/Question.svelte';
  import { asked } from '../core/asked.svelte';
  import { family } from '../core/family.svelte';
  import { inView } from '../core/inView';
  import { guarded } from '../core/lock.svelte';
  import { screen } from '../core/screen.svelte';
  import { settings } from '../core/settings.svelte';
  import WidePage from '../core/WidePage.svelte';
  import { playInTournament } from '../game/actions';
  import { liveGame } from '../game/context';
  import { offerHandouts } from '../print/offer.svelte';
  import OfferSheet from '../print/OfferSheet.svelte';
  import { t } from '../text';
  import Attendance from './Attendance.svelte';
  import Bracket from './Bracket.svelte';
  import ForTheRoom from './ForTheRoom.svelte';
  import Games from './Games.svelte';
  import { certificates, handoutsOf } from './handouts';
  import Standings from './Standings.svelte';
  import Winners from './Winners.svelte';
  import { entrant } from './wording';

  const { id }: { id: string } = $props();

  const live = liveGame();
  const isInView = inView();
  const isOver = $derived(live.game.isOver);
  // Two characters may finish their game under this page, and a backup may bring results.
  const stored = asked(() => (void [isOver, family.profiles], commands.queryTournament(id)));
  let view = $derived(stored.answer);
  const current = $derived(view?.next?.[0] ?? (view?.rounds.length ?? 1) - 1);
  let round = $derived(current);
  let sheet = $state<'attendance' | 'certificates' | 'delete' | null>(null);
  let isBig = $state(false);
  const onclose = (): null => (sheet = null);

  offerHandouts(() => (view ? handoutsOf(view, round) : []));

  async function onedit(edit: TournamentEdit): Promise<boolean> {
    const outcome = await guarded(() => commands.editTournament(id, edit));
    const isDone = screen.accept(outcome);
    const shown = isDone ? outcome : await commands.queryTournament(id);
    if (shown.status === 'ok') view = shown.data;
    return isDone;
  }

  async function remove(): Promise<void> {
    if (screen.accept(await guarded(() => commands.deleteTournament(id)))) screen.back();
  }

  /** In the capture phase, since a dialog has closed by the time that its Escape bubbles. */
  function leaveBigView({ key }: KeyboardEvent): void {
    if (key === 'Escape' && isInView() && !screen.isCovered) isBig = false;
  }
</script>

<svelte:window onkeydowncapture={leaveBigView} />

<WidePage title={view?.name ?? t('cup.all')}>
  {#if view}
    {const cup = $derived(view)}
    {const nameOf = (index: number): string => entrant(cup, index).shortName}
    {const next = $derived(cup.next && cup.rounds[cup.next[0]]?.games[cup.next[1]])}
    {const hasBracket = $derived(cup.bracket.length > 1)}
    <div class="bar">
      {#if next}
        <button class="button primary lead" onclick={() => playInTournament(id)}>
          <Play /><span class="ellipsis">
            {t(next.isBegun ? 'cup.resume' : 'cup.next', {
              name: nameOf(next.players[0]),
              other: nameOf(next.players[1]),
            })}
          </span>
        </button>
      {:else if cup.isOver}
        <div class="lead"><Winners view={cup} /></div>
        {#if certificates(cup).length > 0}
          <button class="button primary" onclick={() => (sheet = 'certificates')}>
            <Award />{t('cup.certificates')}
          </button>
        {/if}
      {:else}
        <p class="lead" role="status">{t('cup.waits')}</p>
      {/if}
      {#if cup.isOver}
        <IconButton
          icon={UserCheck}
          label={t('cup.attendance')}
          onclick={() => (sheet = 'attendance')}
        />
      {:else}
        <button class="button" onclick={() => (sheet = 'attendance')}>
          <UserCheck />{t('cup.attendance')}
        </button>
      {/if}
      <button
        class={['button', 'square', { primary: isBig }]}
        aria-pressed={isBig}
        aria-label={t('cup.big')}
        title={t('cup.big')}
        onclick={() => (isBig = !isBig)}
      >
        <Presentation />
      </button>
      <IconButton icon={Printer} label={t('action.print')} onclick={() => screen.open('print')} />
      {#if !settings.now.classroom}
        <IconButton icon={Trash} label={t('common.delete')} onclick={() => (sheet = 'delete')} />
      {/if}
    </div>
    {#if isBig}
      <ForTheRoom view={cup} {round} />
    {:else}
      <!-- A new round is seen from its heading. -->
      <div class="scrolling" {@attach (page) => (void round, page.scrollTo(0, 0))}>
        <div class={['columns', { hasBracket }]}>
          <Games view={cup} bind:round {onedit} />
          {#if hasBracket}
            <section class="bracket">
              <h2>{t('cup.bracket')}</h2>
              <Bracket view={cup} />
            </section>
          {/if}
          <Standings view={cup} />
        </div>
      </div>
    {/if}
  {/if}
</WidePage>

{#if view && sheet === 'attendance'}
  <Attendance {view} {onedit} {onclose} />
{:else if view && sheet === 'certificates'}
  <OfferSheet handouts={certificates(view)} {onclose} />
{:else if view && sheet === 'delete'}
  <Question
    title={t('cup.delete', { name: view.name })}
    text={t('cup.deleteAbout')}
    yes={t('common.delete')}
    onyes={remove}
    {onclose}
  />
{/if}

<style>
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.45rem;
  }

  .lead {
    flex: 1 1 16rem;
    min-width: 0;
    font-weight: 800;
  }

  @container window (max-width: 38rem) {
    .lead {
      flex-basis: 100%;
    }
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    align-items: start;
    gap: 0.8rem;
  }

  .bracket {
    grid-row: span 2;
  }

  h2 {
    font-size: 1.3rem;
    line-height: var(--target);
    text-align: center;
  }

  @container window (min-width: 52rem) {
    .hasBracket {
      grid-template: auto 1fr / minmax(0, 2fr) minmax(0, 3fr);
    }

    .hasBracket :global(ol .ellipsis) {
      line-height: 1.1;
      white-space: normal;
      overflow-wrap: normal;
    }
  }

  .columns > :global(section) {
    padding: 0.6rem min(1rem, 2vw) 0.9rem;
    border-radius: var(--radius-large);
    background: var(--paper);
  }
</style>
