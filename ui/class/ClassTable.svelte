<script lang="ts">
  import LifeBuoy from '@lucide/svelte/icons/life-buoy';
  import type { Profile, Report } from '../backend';
  import { playerFor } from '../core/family.svelte';
  import { scrolls } from '../core/scrolls';
  import { t } from '../text';
  import Named from '../tournament/Named.svelte';
  import { figure, measures, stuckAt } from './columns';

  interface Props {
    profiles: Profile[];
    reports: ReadonlyMap<number, Report>;
  }

  const { profiles, reports }: Props = $props();
  const columns = $derived(measures());
</script>

<div class="frame" role="region" aria-label={t('class.table')} {@attach scrolls}>
  <table>
    <thead class="soft">
      <tr>
        <th scope="col" class="name">{t('page.name')}</th>
        {#each columns as { title } (title)}<th scope="col">{title}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each profiles as profile (profile.id)}
        {const report = $derived(reports.get(profile.id))}
        <tr>
          <th scope="row" class="name">
            <Named player={playerFor(profile)} />
            {#if report?.stuckAt}
              <small class="stuck">
                <LifeBuoy />{t('class.stuckAt', { text: stuckAt(report) })}
              </small>
            {/if}
          </th>
          {#each columns as column (column.title)}
            {const value = $derived(report && column.value(report))}
            {const most = $derived(report && column.most(report))}
            <td class={{ soft: !value }}>
              {report ? figure(column, report) : '…'}
              {#if value && most}<i style:--share="{(100 * value) / most}%"></i>{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="soft"><small>{t('class.key')} {t('class.merging')}</small></p>
</div>

<style>
  .frame {
    position: relative;
    flex: 0 1 auto;
    min-height: 10rem;
    margin: 0.4rem 0 1rem;
    overflow: auto;
    border-radius: var(--radius-large);
    background: var(--paper);
  }

  /* See core/WidePage.svelte. */
  :global(main.covered) .frame {
    overflow: hidden;
  }

  table {
    width: 100%;
    border-spacing: 0;
  }

  th,
  td {
    padding: 0.35rem 0.4rem;
    border-bottom: 1px solid var(--guide);
    background: var(--paper);
    font-weight: 800;
    text-align: center;
  }

  thead th {
    position: sticky;
    top: 0;
    z-index: 1;
    padding-top: 0.7rem;
    font-size: 0.8rem;
    line-height: 1.1;
    vertical-align: bottom;
  }

  .name {
    position: sticky;
    inset-inline-start: 0;
    max-width: min(15rem, 45vw);
    padding-inline-start: 0.9rem;
    text-align: start;
  }

  thead .name {
    z-index: 2;
  }

  .stuck {
    display: flex;
    align-items: center;
    gap: 0.3em;
    color: var(--danger);
    line-height: 1.1;
  }

  i {
    display: block;
    width: 2.6rem;
    height: 0.25rem;
    margin: auto;
    border-radius: 1rem;
    background: var(--edge);
  }

  i::before {
    display: block;
    width: var(--share);
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
    content: '';
  }

  p {
    position: sticky;
    inset-inline-start: 0;
    padding: 0.6rem 0.9rem;
    line-height: 1.2;
  }
</style>
