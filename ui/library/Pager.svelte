<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Component } from 'svelte';
  import type { EntryPage } from '../backend';
  import { t } from '../text';

  const { page: shown, onturn }: { page: EntryPage; onturn: (page: number) => unknown } = $props();
  const { page, pages, total } = $derived(shown);
</script>

{#snippet turn(Icon: Component, label: string, to: number)}
  <button
    class="button square"
    aria-label={label}
    title={label}
    disabled={to === page || to < 0 || to >= pages}
    onclick={() => onturn(to)}
  >
    <Icon />
  </button>
{/snippet}

<div class="pager">
  {#if pages > 1}
    {@render turn(ChevronFirst, t('library.newest'), 0)}
    {@render turn(ChevronLeft, t('library.newer'), page - 1)}
  {/if}
  <div aria-live="polite">
    {#key `${page} ${total}`}<p>
        {#if pages > 1}<b>{t('library.page', { number: page + 1, total: pages })}</b>{/if}
        <small>{t('library.count', { count: total })}</small>
      </p>{/key}
  </div>
  {#if pages > 1}
    {@render turn(ChevronRight, t('library.older'), page + 1)}
    {@render turn(ChevronLast, t('library.oldest'), pages - 1)}
  {/if}
</div>

<style>
  .pager {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
    margin-top: 0.9rem;
  }

  p {
    display: grid;
    padding: 0 0.5rem;
    line-height: 1.15;
    text-align: center;
  }
</style>
