<script lang="ts">
  import { commands, type Class, type Profile } from '../backend';
  import Sheet from '../controls/Sheet.svelte';
  import { classOf } from '../core/classes.svelte';
  import ClassName from '../core/ClassName.svelte';
  import { family } from '../core/family.svelte';
  import { guarded } from '../core/lock.svelte';
  import { t } from '../text';

  interface Props {
    pupil: Profile;
    classes: Class[];
    onclose: () => void;
  }

  const { pupil, classes, onclose }: Props = $props();

  const current = $derived(classOf(classes, pupil.id));
  let name = $derived(current);

  async function move(): Promise<void> {
    await family.change(guarded(() => commands.movePupil(pupil.id, name)));
    onclose();
  }
</script>

<Sheet title={t('family.move')} {onclose}>
  <p>{t('family.moveBody', { name: pupil.label })}</p>
  <ClassName {classes} bind:name />
  {#snippet footer()}
    <button class="button" onclick={onclose}>{t('common.cancel')}</button>
    <button class="button primary" disabled={name.trim() === current} onclick={move}>
      {t('common.ok')}
    </button>
  {/snippet}
</Sheet>
