<script lang="ts">
  import { commands, type Profile } from '../backend';
  import Sheet from '../controls/Sheet.svelte';
  import { family } from '../core/family.svelte';
  import { guarded } from '../core/lock.svelte';
  import { t } from '../text';
  import ProfileGrid from './ProfileGrid.svelte';

  const { kept, onclose }: { kept: Profile; onclose: () => void } = $props();

  let gone = $state<number | null>(null);

  async function merge(): Promise<void> {
    const [from, into] = [gone, kept.id];
    if (from !== null) await family.change(guarded(() => commands.mergeProfiles(from, into)));
    onclose();
  }
</script>

<Sheet title={t('family.merge')} width="32rem" {onclose}>
  <p>{t('family.mergeBody', { name: kept.label })}</p>
  <ProfileGrid
    profiles={family.profiles.filter(({ id }) => id !== kept.id)}
    isChosen={(id) => id === gone}
    onpick={(id) => (gone = id)}
  />
  {#snippet footer()}
    <button class="button" data-autofocus onclick={onclose}>{t('common.cancel')}</button>
    <button class="button danger" disabled={gone === null} onclick={merge}>
      {t('family.mergeYes')}
    </button>
  {/snippet}
</Sheet>
