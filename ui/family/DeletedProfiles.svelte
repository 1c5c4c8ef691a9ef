<script lang="ts">
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { commands, type Profile } from '../backend';
  import Question from '../controls/Question.svelte';
  import Sheet from '../controls/Sheet.svelte';
  import { family, playerFor } from '../core/family.svelte';
  import { guarded } from '../core/lock.svelte';
  import { settings } from '../core/settings.svelte';
  import Token from '../core/Token.svelte';
  import { t } from '../text';

  const { onrecover, onclose }: { onrecover: (id: number) => void; onclose: () => void } = $props();

  let erasing = $state.raw<Profile | null>(null);

  async function recover({ id }: Profile): Promise<void> {
    await family.change(commands.recoverProfile(id));
    onrecover(id);
    onclose();
  }

  async function erase({ id }: Profile): Promise<void> {
    await family.change(guarded(() => commands.eraseProfile(id)));
    if (family.deleted.length === 0) onclose();
  }
</script>

<Sheet title={t('family.deleted')} {onclose}>
  <ul role="list">
    {#each family.deleted as profile (profile.id)}
      {const nameId = $derived(`deleted-${profile.id}`)}
      <li>
        <span class="who" id={nameId}>
          <Token player={playerFor(profile)} /><bdi class="ellipsis">{profile.label}</bdi>
        </span>
        <button class="button" aria-describedby={nameId} onclick={() => recover(profile)}>
          <ArchiveRestore />{t('family.recover')}
        </button>
        {#if !settings.now.classroom}
          <button
            class="button quiet square soft"
            aria-label={t('library.erase')}
            aria-describedby={nameId}
            title={t('library.erase')}
            onclick={() => (erasing = profile)}
          >
            <Trash2 />
          </button>
        {/if}
      </li>
    {/each}
  </ul>
</Sheet>

{#if erasing}
  <Question
    title={t('family.eraseTitle', { name: playerFor(erasing).shortName })}
    text={t('family.eraseBody')}
    yes={t('common.delete')}
    onyes={() => erasing && erase(erasing)}
    onclose={() => (erasing = null)}
  />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
  }

  li,
  .who {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }

  li {
    flex-wrap: wrap;
    justify-content: flex-end;
  }

  .who {
    flex: 1 1 7rem;
    min-width: 0;
    font-weight: 800;
  }
</style>
