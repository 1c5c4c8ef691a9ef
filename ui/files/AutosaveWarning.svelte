<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { FileError } from '../backend';
  import { t } from '../text';
  import { fileCause } from '../text/errors';

  const { error }: { error: FileError } = $props();
</script>

<p role="alert">
  <TriangleAlert />
  <span><b>{t('file.notSaved')}</b> {t('file.retrying', { cause: fileCause(error) })}</span>
</p>

<style>
  p {
    display: flex;
    gap: 0.5rem;
    padding: 0.4rem 0.6rem;
    border: 0.1rem solid var(--danger);
    border-radius: var(--radius);
    background: var(--paper);
    font-size: 0.85rem;
  }

  b,
  p :global(svg) {
    color: var(--danger);
  }
</style>
