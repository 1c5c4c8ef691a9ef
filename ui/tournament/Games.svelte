<!-- The games of one round. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import type { TournamentEdit, TournamentView } from '../backend';
  import { playInTournament } from '../game/actions';
  import { list, t } from '../text';
  import Named from './Named.svelte';
  import Result from './Result.svelte';
  import ResultSheet from './ResultSheet.svelte';
  import { entrant, headStart, resultParts, resultText, roundTitle } from './wording';

  interface Props {
    view: TournamentView;
    round: number;
    onedit: (edit: TournamentEdit) => unknown;
  }

  let { view, round = $bindable(), onedit }: Props = $props();

  const { games, byes } = $derived(view.rounds[round] ?? { games: [], byes: [] });
  const isLast = $derived(round >= view.rounds.length - 1);
  let editing = $state<number | null>(null);
</script>

<section class="on-paper">
  <div class="top">
    <button
      class="button quiet square"
      aria-label={t('cup.earlier')}
      disabled={round <= 0}
      onclick={() => round--}
    >
      <ChevronLeft />
    </button>
    <h2 aria-live="polite">
      {roundTitle(view, round)}
    </h2>
    <button
      class="button quiet square"
      aria-label={t('cup.later')}
      disabled={isLast}
      onclick={() => round++}
    >
      <ChevronRight />
    </button>
  </div>
  <small class="soft">{t('cup.howTo')}</small>
  {#if isLast && view.canPairAgain}
    <button class="button quiet" onclick={() => onedit({ kind: 'pairAgain' })}>
      <Shuffle />{t('cup.pairAgain')}
    </button>
  {/if}
  <ol role="list">
    {#each games as game, index (index)}
      {const first = $derived(entrant(view, game.players[0]))}
      {const second = $derived(entrant(view, game.players[1]))}
      {const names = $derived({ name: first.name, other: second.name })}
      {const label = $derived(`${t('cup.resultOf', names)} ${resultText(game)}`.trim())}
      <li>
        <div class={{ soft: game.outcome === 'secondWon' }}><Named player={first} /></div>
        <button
          class="button result"
          aria-label={label}
          title={t('cup.result')}
          onclick={() => (editing = index)}
        >
          {#if game.outcome}
            <Result parts={resultParts(game)} />
          {:else}<Pencil />{/if}
        </button>
        <div class={{ soft: game.outcome === 'firstWon' }}><Named player={second} /></div>
        {#if game.outcome}
          <small class="soft">
            {#if game.scores}<Result parts={[game.scores[0], ':', game.scores[1]]} />{/if}
          </small>
        {:else}
          <button
            class="button square"
            aria-label={t('cup.play', names)}
            title={t('family.play')}
            onclick={() => playInTournament(view.id, [round, index])}
          >
            <Play />
          </button>
        {/if}
        {#if headStart(view, game)}<small class="soft note">{headStart(view, game)}</small>{/if}
      </li>
    {/each}
  </ol>
  {#if byes.length > 0}
    <p>{t('cup.resting', { name: list(byes.map((index) => entrant(view, index).name)) })}</p>
  {/if}
</section>

{#if editing !== null && games[editing]}
  {const [index, game] = $derived([editing, games[editing]])}
  {#if game}
    <ResultSheet
      {view}
      {game}
      onpick={(outcome) => onedit({ kind: 'result', round, index, players: game.players, outcome })}
      onclose={() => (editing = null)}
    />
  {/if}
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    overflow-wrap: anywhere;
  }

  .top {
    display: flex;
    align-items: center;
  }

  h2 {
    flex: 1;
    font-size: 1.3rem;
    text-align: center;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr) var(--target);
    align-items: center;
    gap: 0 0.45rem;
    padding: 0.3rem 0 0.45rem;
    border-top: 1px solid var(--guide);
  }

  .result {
    width: 3.6rem;
    padding: 0;
  }

  .note {
    grid-column: 1 / -1;
  }

  p {
    font-weight: 700;
  }

  /* Names need a line of their own. */
  @container window (max-width: 22rem) {
    li {
      grid-template-columns: minmax(0, 1fr) auto;
      row-gap: 0.4rem;
    }
  }
</style>
