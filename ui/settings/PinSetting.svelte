<script lang="ts">
  import { commands } from '../backend';
  import Sheet from '../controls/Sheet.svelte';
  import Switch from '../controls/Switch.svelte';
  import { guarded } from '../core/lock.svelte';
  import { screen } from '../core/screen.svelte';
  import { inLatinDigits } from '../new-game/size';
  import { t } from '../text';
  import PinField from './PinField.svelte';

  let isOn = $state(false);
  let isChoosing = $state(false);
  let pin = $state('');
  let problem = $state('');

  async function load(): Promise<void> {
    const outcome = await commands.hasPin();
    if (screen.accept(outcome)) isOn = outcome.data;
  }
  void load();

  async function turn(on: boolean): Promise<void> {
    [isOn, isChoosing, pin, problem] = [on, on, '', ''];
    if (on) return;
    screen.accept(await guarded(() => commands.setPin(null)));
    await load();
  }

  async function onsubmit(): Promise<void> {
    const outcome = await commands.setPin(inLatinDigits(pin).trim());
    if (outcome.status === 'error' && outcome.error.kind === 'badPin') problem = t('error.badPin');
    else if (screen.accept(outcome)) onclose();
  }

  function onclose(): void {
    isChoosing = false;
    void load();
  }
</script>

<Switch label={t('pin.name')} about={t('pin.about')} bind:on={() => isOn, turn} />

{#if isChoosing}
  <Sheet title={t('pin.choose')} width="26rem" {onclose}>
    <p>{t('pin.deters')}</p>
    <PinField bind:pin {problem} isNew {onsubmit} />
    {#snippet footer()}
      <button class="button" onclick={onclose}>{t('common.cancel')}</button>
      <button class="button primary" form="pin">{t('common.ok')}</button>
    {/snippet}
  </Sheet>
{/if}
