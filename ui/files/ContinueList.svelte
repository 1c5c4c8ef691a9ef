<script lang="ts">
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { onMount } from 'svelte';
  import { screen } from '../app/screen.svelte';
  import { commands, type UnfinishedGame } from '../backend';
  import Sheet from '../controls/Sheet.svelte';
  import { t } from '../text';
  import GameSummary from './GameSummary.svelte';

  const { onclose }: { onclose: () => void } = $props();

  let games = $state.raw<UnfinishedGame[] | null>(null);
  let kept = $state<number | null>(null);
  let deleting = $state<number | null>(null);

  async function load(): Promise<void> {
    const outcome = await commands.listUnfinished();
    if (screen.accept(outcome)) games = outcome.data;
  }

  async function resume(id: number): Promise<void> {
    screen.accept(await commands.resumeGame(id));
  }

  async function discard(id: number): Promise<void> {
    screen.accept(await commands.discardGame(id));
    await load();
  }

  onMount(load);
</script>

<Sheet title={t('continue.title')} width="33rem" {onclose}>
  {#if games?.length === 0}<p class="soft">{t('continue.empty')}</p>{/if}
  <ul>
    {#each games ?? [] as game (game.id)}
      <li>
        {#if deleting === game.id}
          <div class="entry question">
            <b>{t('continue.deleteQuestion')}</b>
            <button
              class="button"
              onclick={() => ([kept, deleting] = [deleting, null])}
              {@attach (keep) => keep.focus()}
            >
              {t('continue.deleteNo')}
            </button>
            <button class="button danger" onclick={() => discard(game.id)}>
              {t('continue.deleteYes')}
            </button>
          </div>
        {:else}
          <button
            class="entry"
            onclick={() => resume(game.id)}
            {@attach (entry) => void (kept === game.id && entry.focus())}
          >
            <GameSummary {game} />
          </button>
          <button
            class="button quiet square soft"
            aria-label={t('continue.delete')}
            title={t('continue.delete')}
            onclick={() => (deleting = game.id)}
          >
            <Trash2 />
          </button>
        {/if}
      </li>
    {/each}
  </ul>
</Sheet>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.25rem;
  }

  .question {
    min-height: 5.7rem;
    --sunken: var(--raised);
    border: 0.1rem solid var(--danger);
  }

  .question b {
    flex: 1;
  }
</style>
