<script lang="ts">
  import type { AppError } from '../backend';
  import Sheet from '../controls/Sheet.svelte';
  import { t } from '../text';
  import { wordError } from '../text/errors';

  const { error, onclose }: { error: AppError; onclose: () => void } = $props();
  const { title, cause, comfort } = $derived(wordError(error));
</script>

<Sheet {title} {onclose}>
  <p role="alert">{cause}</p>
  {#if comfort}<p class="soft">{comfort}</p>{/if}
  {#snippet footer()}
    <button class="button primary" data-autofocus onclick={onclose}>{t('common.ok')}</button>
  {/snippet}
</Sheet>
