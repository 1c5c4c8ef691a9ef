<script lang="ts">
  import LibraryBig from '@lucide/svelte/icons/library-big';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import type { Component } from 'svelte';
  import Question from '../controls/Question.svelte';
  import { family, playerFor } from '../core/family.svelte';
  import { settings } from '../core/settings.svelte';
  import Token from '../core/Token.svelte';
  import WidePage from '../core/WidePage.svelte';
  import { openLibrary } from '../library/filter.svelte';
  import { t } from '../text';
  import Achievements from './Achievements.svelte';
  import ProfileEditor from './ProfileEditor.svelte';
  import ProfilePicker from './ProfilePicker.svelte';

  const { current } = $derived(family);
  let asking = $state<'add' | 'edit' | 'delete' | null>(null);
  const onclose = (): null => (asking = null);
</script>

{#snippet tool(Icon: Component, label: string, onclick: () => unknown)}
  <button class="button square" aria-label={label} title={label} {onclick}><Icon /></button>
{/snippet}

{#snippet add(style: string)}
  <button class={style} onclick={() => (asking = 'add')}><UserPlus />{t('family.add')}</button>
{/snippet}

<WidePage title={t('family.title')}>
  {#if family.profiles.length > 0}<ProfilePicker>{@render add('chip')}</ProfilePicker>{/if}
  <div class="scrolling">
    {#if current}
      {const player = $derived(playerFor(current.persona))}
      <div class="who">
        <Token {player} />
        <h2 class="ellipsis"><bdi>{player.name}</bdi></h2>
        {@render tool(LibraryBig, t('library.title'), () => openLibrary('all', current.id))}
        {@render tool(Pencil, t('family.edit'), () => (asking = 'edit'))}
        {#if !settings.now.classroom}{@render tool(
            Trash2,
            t('family.delete'),
            () => (asking = 'delete'),
          )}{/if}
      </div>
      <Achievements profile={current} />
    {:else}
      <div class="empty on-paper">
        <p>{t(family.profiles.length > 0 ? 'family.aboutGuest' : 'family.about')}</p>
        {#if family.profiles.length === 0}{@render add('button primary')}{/if}
      </div>
    {/if}
  </div>
</WidePage>

{#if asking === 'delete' && current}
  <Question
    title={t('family.deleteTitle', { name: playerFor(current.persona).shortName })}
    text={t('family.deleteBody')}
    yes={t('common.delete')}
    onyes={() => family.remove(current.id)}
    {onclose}
  />
{:else if asking}
  <ProfileEditor profile={asking === 'edit' ? current : undefined} {onclose} />
{/if}

<style>
  .who {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    margin-bottom: 0.8rem;
  }

  .who > :global(.token) {
    font-size: 1.45rem;
  }

  h2 {
    flex: 1;
    margin-inline-start: 0.2rem;
    font-size: 1.7rem;
    line-height: 1.4;
  }
</style>
