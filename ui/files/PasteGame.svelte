<script lang="ts">
  import { commands } from '../backend';
  import Sheet from '../controls/Sheet.svelte';
  import { t } from '../text';
  import { wordError } from '../text/errors';
  import PasteField from './PasteField.svelte';

  const { onclose }: { onclose: () => void } = $props();

  let text = $state('');
  let refusal = $state('');

  async function open(): Promise<void> {
    const outcome = await commands.pasteGame(text);
    if (outcome.status === 'error') refusal = wordError(outcome.error).cause;
    else onclose();
  }
</script>

<Sheet title={t('file.pasteTitle')} {onclose}>
  <PasteField label={t('file.pasteLabel')} bind:text bind:refusal />
  {#snippet footer()}
    <button class="button primary" disabled={text.trim() === ''} onclick={open}>
      {t('file.pasteUse')}
    </button>
  {/snippet}
</Sheet>
