<script lang="ts">
  import FileIcon from '@lucide/svelte/icons/file';
  import { commands } from '../backend';
  import Sheet from '../controls/Sheet.svelte';
  import { screen } from '../core/screen.svelte';
  import { t } from '../text';

  const { onclose }: { onclose: () => void } = $props();

  async function open(path: string): Promise<void> {
    if (screen.accept(await commands.openRecent(path))) screen.showGame();
  }
</script>

<Sheet title={t('recent.title')} {onclose}>
  {#await commands.listRecent() then outcome}
    {#each outcome.status === 'ok' ? outcome.data : [] as { name, path } (path)}
      <button class="entry" title={path} onclick={() => open(path)}>
        <FileIcon />
        <span class="lines">
          <b class="ellipsis">{name}</b>
          <small class="ellipsis soft">{path}</small>
        </span>
      </button>
    {:else}
      <p class="soft">{t('recent.empty')}</p>
    {/each}
  {/await}
</Sheet>

<style>
  .lines {
    display: grid;
  }
</style>
