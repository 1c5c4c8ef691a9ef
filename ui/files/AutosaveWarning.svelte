<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { FileError } from '../backend';
  import { scrolls } from '../core/scrolls';
  import { t } from '../text';
  import { fileCause } from '../text/errors';

  const { error }: { error: FileError } = $props();
</script>

<p class="gives-first" role="alert" {@attach scrolls}>
  <TriangleAlert />
  <span><b>{t('file.notSaved')}</b> {t('file.retrying', { cause: fileCause(error) })}</span>
</p>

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
