<script lang="ts">
  import Sheet from '../controls/Sheet.svelte';
  import { t } from '../text';
  import { wordError } from '../text/errors';
  import { boardInView } from './boardInView.svelte';
  import { draft } from './clipboard.svelte';
  import PasteField from './PasteField.svelte';
  import TextQuestions from './TextQuestions.svelte';
  import { TextReading } from './textReading.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const reading = new TextReading(
    () => draft.text,
    () => boardInView()?.boxes ?? null,
  );

  async function use(): Promise<void> {
    const save = await reading.settled();
    const refusal = save.status === 'ok' ? await boardInView()?.paste(save.data) : save.error;
    if (refusal) draft.refusal = wordError(refusal).cause;
    else onclose();
  }
</script>

<Sheet title={t('file.pasteTitle')} {onclose}>
  <PasteField label={t('file.pasteLabel')} bind:text={draft.text} bind:refusal={draft.refusal} />
  <TextQuestions {reading} bind:refusal={draft.refusal} />
  {#snippet footer()}
    <button class="button primary" disabled={draft.text.trim() === ''} onclick={use}>
      {t('file.pasteUse')}
    </button>
  {/snippet}
</Sheet>
