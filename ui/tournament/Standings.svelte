<script lang="ts">
  import type { TournamentView } from '../backend';
  import { t } from '../text';
  import Named from './Named.svelte';
  import Place from './Place.svelte';
  import { entrant, figures, remark } from './wording';

  const { view }: { view: TournamentView } = $props();
  const columns = $derived(figures(view.system));
</script>

<section>
  <table>
    <caption><h2>{t(view.isOver ? 'cup.final' : 'cup.table')}</h2></caption>
    <thead class="soft">
      <tr>
        <th scope="col" class="place"><span class="unseen">{t('cup.place')}</span></th>
        <th scope="col"><span class="unseen">{t('page.name')}</span></th>
        {#each columns as { title } (title)}<th scope="col" class="figure">{title}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each view.table as row (row.entrant)}
        <tr>
          <td><Place place={row.place} isFinal={view.isOver} /></td>
          <th scope="row" class="name">
            <Named player={entrant(view, row.entrant)} />
            {#if remark(view, row)}<small class="soft">{remark(view, row)}</small>{/if}
          </th>
          {#each columns as { title, of } (title)}<td class="figure soft" dir="ltr">
              {of(row)}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <small class="soft">{t(`cup.${view.system.kind}.order`)}</small>
</section>

<style>
  table {
    width: 100%;
    margin-bottom: 0.4rem;
    border-collapse: collapse;
  }

  h2 {
    font-size: 1.3rem;
    line-height: var(--target);
  }

  thead {
    font-size: 0.75rem;
    line-height: 1.1;
  }

  tbody tr {
    border-top: 1px solid var(--guide);
    font-size: 1.1rem;
  }

  th,
  td {
    padding: 0.3rem 0.2rem;
  }

  .name {
    width: 100%;
    max-width: 0;
    text-align: start;
  }

  .name small {
    display: block;
    padding-inline-start: 2.1rem;
    line-height: 1;
  }

  .figure {
    text-align: center;
  }

  td.figure:last-child {
    color: var(--ink);
    font-size: 1.3rem;
    font-weight: 800;
  }

  @container window (max-width: 28rem) {
    .figure:not(:last-child) {
      display: none;
    }
  }
</style>
