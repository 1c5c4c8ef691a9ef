<script lang="ts">
  import { untrack } from 'svelte';
  import { type Replay, type Size } from '../backend';
  import Sheet from '../controls/Sheet.svelte';
  import PasteField from '../files/PasteField.svelte';
  import { readPosition } from '../files/sketchBoard';
  import SizePicker from '../new-game/SizePicker.svelte';
  import { t } from '../text';
  import { wordError } from '../text/errors';

  interface Props {
    boxes: Size;
    onposition: (replay: Replay) => void;
    onclose: () => void;
  }

  const { boxes, onposition, onclose }: Props = $props();

  let size = $state.raw<Size | null>(untrack(() => boxes));
  let text = $state('');
  let refusal = $state('');

  async function use(): Promise<void> {
    if (!size) return;
    const outcome = await readPosition(text, size);
    if (outcome.status === 'error') refusal = wordError(outcome.error).cause;
    else onposition(outcome.data);
  }
</script>

<Sheet title={t('analysis.setUp')} width="34rem" {onclose}>
  <SizePicker bind:size />
  <PasteField label={t('file.pasteLabel')} bind:text bind:refusal />
  {#snippet footer()}
    <button class="button primary" disabled={!size} onclick={use}>{t('analysis.use')}</button>
  {/snippet}
</Sheet>
