<script lang="ts">
  import icon from '../../src-tauri/icons/icon.svg';
  import { VERSION } from '../backend';
  import Sheet from '../controls/Sheet.svelte';
  import { IS_LINUX } from '../core/platform';
  import { t } from '../text';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Sheet title={t('about.title')} {onclose}>
  <div class="name">
    <img src={icon} alt="" draggable="false" />
    <h3>{t('app.name')}</h3>
    <p class="soft">{t('about.version', { text: VERSION })}</p>
  </div>
  <p>{t('about.offline')}</p>
  <small class="soft">
    {t('about.licences', { file: IS_LINUX ? '/usr/share/doc/dots-and-boxes' : 'licences' })}
  </small>
  {#snippet footer()}
    <button class="button primary" data-autofocus onclick={onclose}>{t('common.ok')}</button>
  {/snippet}
</Sheet>

<style>
  .name {
    display: grid;
    justify-items: center;
  }

  img {
    width: 4.5rem;
    margin-bottom: 0.4rem;
  }

  h3 {
    font-size: 1.4rem;
  }
</style>
