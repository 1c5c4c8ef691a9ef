<script lang="ts">
  import UserRound from '@lucide/svelte/icons/user-round';
  import { CHARACTERS, type Opponent, type Results } from '../backend';
  import { family, playerFor } from '../core/family.svelte';
  import Face from '../core/Face.svelte';
  import Token from '../core/Token.svelte';
  import { t } from '../text';

  const { results }: { results: Results[] } = $props();

  const COLUMNS = ['won', 'tied', 'lost'] as const;

  /** People first, the most played at the top, and then the characters in order. */
  function place({ opponent, won, tied, lost }: Results): number {
    return opponent.kind === 'computer'
      ? CHARACTERS.indexOf(opponent.character)
      : -(won + tied + lost);
  }
</script>

{#snippet who(opponent: Opponent)}
  {const profile = $derived(opponent.kind === 'profile' && family.find(opponent.id))}
  {#if opponent.kind === 'computer'}
    <span class="icon"><Face character={opponent.character} /></span>{t(
      `character.${opponent.character}.name`,
    )}
  {:else if profile}
    <span class="icon token"><Token player={playerFor(profile)} /></span>
    <bdi class="ellipsis">{profile.label}</bdi>
  {:else}
    <span class="icon"><UserRound /></span>
    <bdi class="ellipsis">{(opponent.kind === 'guest' && opponent.name) || t('family.guest')}</bdi>
  {/if}
{/snippet}

<table>
  <thead class="soft">
    <tr>
      <th scope="col">{t('family.against')}</th>
      {#each COLUMNS as column (column)}<th scope="col" class="count">
          {t(`family.${column}`)}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each results.toSorted((a, b) => place(a) - place(b)) as row (row)}
      <tr>
        <th scope="row"><span class="who">{@render who(row.opponent)}</span></th>
        {#each COLUMNS as column (column)}<td class={['count', { soft: row[column] === 0 }]}>
            {row[column]}
          </td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  thead {
    font-size: 0.85rem;
  }

  th,
  td {
    padding: 0.3rem 0;
    font-weight: 800;
    text-align: start;
  }

  tbody tr {
    border-top: 1px solid var(--guide);
  }

  .count {
    width: 20%;
    text-align: center;
  }

  .who {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }

  .icon {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.6rem;
  }

  .token {
    font-size: 0.8rem;
  }
</style>
