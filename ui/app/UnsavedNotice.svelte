<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { scrolls } from '../core/scrolls';
  import { liveGame } from '../game/context';
  import { t } from '../text';
  import { fileCause } from '../text/errors';

  const live = liveGame();
  const { autosaveError, dataIsNewer } = $derived(live.game.shown);
</script>

{#if autosaveError}
  <p class="gives-first" role="alert" {@attach scrolls}>
    <TriangleAlert />
    <span>
      <b>{t('file.notSaved')}</b>
      {dataIsNewer
        ? t('error.title.newerData')
        : t('file.retrying', { cause: fileCause(autosaveError) })}
    </span>
  </p>
{/if}

<style>
  p {
    --least: calc(1.85em + 0.2rem);
    flex-direction: row;
    gap: 0.5em;
    padding: 0.25em 0.6em;
    overflow: hidden auto;
    border: 0.1rem solid var(--danger);
    border-radius: var(--radius);
    background: var(--paper);
    font-size: clamp(0.75rem, 3vh, 0.85rem);
  }

  b,
  p :global(svg) {
    color: var(--danger);
  }
</style>
