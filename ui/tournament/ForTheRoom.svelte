<!-- The standings or a round's games, to be read from across the room. -->
<script lang="ts">
  import type { TournamentView } from '../backend';
  import { list, t } from '../text';
  import BigList from './BigList.svelte';
  import Named from './Named.svelte';
  import Place from './Place.svelte';
  import Result from './Result.svelte';
  import { entrant, figures, points, resultParts, roundTitle, stageTitle } from './wording';

  const { view, round }: { view: TournamentView; round: number } = $props();

  let shown = $state<'table' | 'games'>('table');
  const score = $derived(figures(view.system).at(-1));
  const hasTieBreak = $derived(view.system.kind !== 'knockout');
  const { games, byes } = $derived(view.rounds[round] ?? { games: [], byes: [] });
  const resting = $derived(list(byes.map((index) => entrant(view, index).name)));
  const note = $derived.by(() => {
    if (shown === 'games') return resting && t('cup.resting', { name: resting });
    return hasTieBreak ? `${t('cup.points')} (${t('cup.tieBreak')})` : t('cup.roundsThrough');
  });
</script>

<div class="top">
  {#each ['table', 'games'] as const as kind (kind)}
    <button class="chip" aria-pressed={shown === kind} onclick={() => (shown = kind)}>
      {t(`cup.${kind}`)}
    </button>
  {/each}
  <h2>
    {shown === 'table' ? stageTitle(view) : roundTitle(view, round)}
  </h2>
  <p>{note}</p>
</div>
{#if shown === 'table'}
  <BigList label={t('cup.table')} items={view.table} rowWidth={16}>
    {#snippet row(standing)}
      <Place place={standing.place} isFinal={view.isOver} />
      <div class="name"><Named player={entrant(view, standing.entrant)} /></div>
      {#if view.entrants[standing.entrant]?.isAbsent}<small class="soft">
          {t('cup.absent')}
        </small>{/if}
      <b><bdi dir="ltr">{score?.of(standing)}</bdi></b>
      {#if hasTieBreak}<small class="soft">
          <bdi dir="ltr">({points(standing.tieBreak)})</bdi>
        </small>{/if}
    {/snippet}
  </BigList>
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
