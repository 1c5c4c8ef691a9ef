<!-- Asks what an opened file leaves open. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { commands } from '../backend';
  import Sheet from '../controls/Sheet.svelte';
  import { screen } from '../core/screen.svelte';
  import { t } from '../text';
  import { wordError } from '../text/errors';
  import TextQuestions from './TextQuestions.svelte';
  import { TextReading } from './textReading.svelte';

  const { file, onclose }: { file: string; onclose: () => void } = $props();

  let text = $state('');
  let refusal = $state('');
  const reading = new TextReading(
    () => text,
    () => null,
  );

  onMount(async () => {
    const outcome = await commands.offeredText();
    if (outcome.status === 'ok') text = outcome.data;
  });

  async function open(): Promise<void> {
    const save = await reading.settled();
    const outcome = save.status === 'ok' ? await commands.pasteGame(save.data) : save;
    if (outcome.status === 'error') {
      refusal = wordError(outcome.error).cause;
      return;
    }
    onclose();
    screen.showGame();
  }
</script>

<Sheet title={t('file.questionsTitle', { file })} {onclose}>
  <p class="soft">{t('error.hasQuestions')}</p>
  <TextQuestions {reading} bind:refusal />
  {#if refusal}<p role="alert">{refusal}</p>{/if}
  {#snippet footer()}
    <button class="button" onclick={onclose}>{t('common.cancel')}</button>
    <button class="button primary" data-autofocus onclick={open}>{t('file.pasteUse')}</button>
  {/snippet}
</Sheet>

<style>
  [role='alert'] {
    color: var(--danger);
  }
</style>
