<!-- What an explanation's marks and words mean, where there is room for it. -->
<script lang="ts">
  import { scrolls } from '../core/scrolls';
  import { t } from '../text';

  const { hasEndgame, isByCount }: Record<'hasEndgame' | 'isByCount', boolean> = $props();
</script>

<div class="terms gives-first soft" {@attach scrolls}>
  <p>{t('why.term.lines')}</p>
  {#if hasEndgame}
    <p>{t('why.term.chain')}</p>
    <p>{t(isByCount ? 'why.term.count' : 'why.term.control')}</p>
  {/if}
</div>

<style>
  .terms {
    --least: 0;
    flex-shrink: 1000000;
    gap: 0.3rem;
    overflow: hidden auto;
    font-size: 0.85rem;
    line-height: 1.2;
  }

  :global(:root:not([data-layout='roomy'])) .terms {
    display: none;
  }
</style>
