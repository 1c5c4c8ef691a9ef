<script lang="ts">
  import type { AppError } from '../backend';
  import Sheet from '../controls/Sheet.svelte';
  import { restoreOffered } from '../library/backup';
  import { t } from '../text';
  import { isOpenedBackup, wordError } from '../text/errors';

  const { error, onclose }: { error: AppError; onclose: () => void } = $props();
  const { title, cause, comfort } = $derived(wordError(error));
</script>

<Sheet {title} {onclose}>
  <p role="alert">{cause}</p>
  {#if comfort}<p class="soft">{comfort}</p>{/if}
  {#snippet footer()}
    {#if isOpenedBackup(error)}
      <button class="button" data-autofocus onclick={onclose}>{t('common.cancel')}</button>
      <button class="button primary" onclick={() => (onclose(), restoreOffered())}>
        {t('backup.restore')}
      </button>
    {:else}
      <button class="button primary" data-autofocus onclick={onclose}>{t('common.ok')}</button>
    {/if}
  {/snippet}
</Sheet>
