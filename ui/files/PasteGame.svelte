<script lang="ts">
  import Sheet from '../controls/Sheet.svelte';
  import { t } from '../text';
  import { draft, paste } from './clipboard.svelte';
  import PasteField from './PasteField.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Sheet title={t('file.pasteTitle')} {onclose}>
  <PasteField label={t('file.pasteLabel')} bind:text={draft.text} bind:refusal={draft.refusal} />
  {#snippet footer()}
    <button
      class="button primary"
      disabled={draft.text.trim() === ''}
      onclick={() => paste(draft.text)}
    >
      {t('file.pasteUse')}
    </button>
  {/snippet}
</Sheet>
