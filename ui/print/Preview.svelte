<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Spoken from '../controls/Spoken.svelte';
  import { t } from '../text';

  const { images }: { images: string[] } = $props();

  let wanted = $state(0);
  const total = $derived(images.length);
  const page = $derived(Math.min(wanted, Math.max(0, total - 1)));
  const caption = $derived(t('print.page', { number: page + 1, total }));
</script>

{#snippet turn(by: 1 | -1)}
  <button
    class="button quiet square"
    aria-label={t(by > 0 ? 'print.next' : 'print.previous')}
    onclick={() => (wanted = (page + by + total) % total)}
  >
    {#if by > 0}<ChevronRight />{:else}<ChevronLeft />{/if}
  </button>
{/snippet}

<div class="preview">
  <div class="desk">
    {#if total > 0}<img src={images[page]} alt={caption} />{/if}
  </div>
  {#if total > 1}
    <div class="pager">
      {@render turn(-1)}
      <div aria-live="polite"><Spoken text={caption} /></div>
      {@render turn(1)}
    </div>
  {/if}
</div>

<style>
  .preview {
    display: flex;
    flex-direction: column;
    min-height: 24rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  .desk {
    position: relative;
    flex: 1;
    margin: 0.8rem;
  }

  img {
    position: absolute;
    inset: 0;
    max-width: 100%;
    max-height: 100%;
    margin: auto;
    box-shadow: 0 0.1rem 0.5rem var(--shade);
  }

  .pager {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
    margin-top: -0.7rem;
    font-size: 0.95rem;
    font-weight: 700;
  }
</style>
