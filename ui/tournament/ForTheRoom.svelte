<!-- The standings, a round's games or a knockout's bracket, to be read from across the room. -->
<script lang="ts">
  import type { TournamentView } from '../backend';
  import { scrolls } from '../core/scrolls';
  import { list, t } from '../text';
  import BigList from './BigList.svelte';
  import Bracket from './Bracket.svelte';
  import Named from './Named.svelte';
  import Place from './Place.svelte';
  import Result from './Result.svelte';
  import { entrant, figures, points, remark, resultParts, roundTitle, stageTitle } from './wording';

  const { view, round }: { view: TournamentView; round: number } = $props();

  type Kind = 'table' | 'games' | 'bracket';

  const kinds: Kind[] = $derived(
    view.bracket.length > 1 ? ['table', 'games', 'bracket'] : ['table', 'games'],
  );
  let shown = $state<Kind>('table');
  const score = $derived(figures(view.system).at(-1));
  const hasTieBreak = $derived(view.system.kind !== 'knockout');
  const { games, byes } = $derived(view.rounds[round] ?? { games: [], byes: [] });
  const resting = $derived(list(byes.map((index) => entrant(view, index).name)));
  const note = $derived.by(() => {
    if (shown === 'bracket') return '';
    if (shown === 'games') return resting && t('cup.resting', { name: resting });
    return hasTieBreak ? `${t('cup.points')} (${t('cup.tieBreak')})` : t('cup.roundsThrough');
  });
</script>

<div class="top">
  {#each kinds as kind (kind)}
    <button class="chip" aria-pressed={shown === kind} onclick={() => (shown = kind)}>
      {t(`cup.${kind}`)}
    </button>
  {/each}
  <h2>
    {shown === 'games' ? roundTitle(view, round) : stageTitle(view)}
  </h2>
  <p>{note}</p>
</div>
{#if shown === 'table'}
  <BigList label={t('cup.table')} items={view.table} rowWidth={16}>
    {#snippet row(standing)}
      <Place place={standing.place} isFinal={view.isOver} />
      <div class="name"><Named player={entrant(view, standing.entrant)} /></div>
      {#if remark(view, standing)}<small class="soft">{remark(view, standing)}</small>{/if}
      <b><bdi dir="ltr">{score?.of(standing)}</bdi></b>
      {#if hasTieBreak}<small class="soft">
          <bdi dir="ltr">({points(standing.tieBreak)})</bdi>
        </small>{/if}
    {/snippet}
  </BigList>
{:else if shown === 'bracket'}
  <div class="scrolling" {@attach scrolls}><div class="paper"><Bracket {view} /></div></div>
{:else}
  <BigList label={t('cup.games')} items={games} rowWidth={24}>
    {#snippet row(game, index)}
      <Place place={index + 1} isFinal={false} />
      <div class="name"><Named player={entrant(view, game.players[0])} /></div>
      <b class="result"><Result parts={resultParts(game)} /></b>
      <div class="name"><Named player={entrant(view, game.players[1])} /></div>
    {/snippet}
  </BigList>
{/if}

<style>
  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem 0.4rem;
  }

  .chip {
    padding-inline: 0.8rem;
  }

  h2 {
    flex: auto;
    margin-inline-start: 0.6rem;
    font-size: 1.4rem;
  }

  p {
    font-size: 1.1rem;
    font-weight: 700;
  }

  .paper {
    --scale: 1.3;
    padding: 0.8rem;
    border-radius: var(--radius-large);
    background: var(--paper);
  }

  .name {
    flex: 1;
    min-width: 0;
  }

  small {
    font-size: 0.65em;
    white-space: nowrap;
  }

  .result {
    width: 2.4em;
  }
</style>
