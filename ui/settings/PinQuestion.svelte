<script lang="ts">
  import { commands } from '../backend';
  import Sheet from '../controls/Sheet.svelte';
  import { screen } from '../core/screen.svelte';
  import { inLatinDigits } from '../new-game/size';
  import { t } from '../text';
  import PinField from './PinField.svelte';

  const { answer }: { answer: (isOpen: boolean) => void } = $props();

  let pin = $state('');
  let problem = $state('');

  async function onsubmit(): Promise<void> {
    const outcome = await commands.unlock(inLatinDigits(pin).trim());
    if (!screen.accept(outcome)) return;
    if (outcome.data) answer(true);
    else [pin, problem] = ['', t('pin.wrong')];
  }
</script>

<Sheet title={t('pin.ask')} width="24rem" onclose={() => answer(false)}>
  <PinField bind:pin {problem} {onsubmit} />
  {#snippet footer()}
    <button class="button" onclick={() => answer(false)}>{t('common.cancel')}</button>
    <button class="button primary" form="pin">{t('common.ok')}</button>
  {/snippet}
</Sheet>
