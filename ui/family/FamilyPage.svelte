<!-- Looking at a player here seats nobody. Only the Play button does. -->
<script lang="ts">
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
  import LibraryBig from '@lucide/svelte/icons/library-big';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import School from '@lucide/svelte/icons/school';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import IconButton from '../controls/IconButton.svelte';
  import { classOf, followClasses } from '../core/classes.svelte';
  import { family, playerFor } from '../core/family.svelte';
  import { screen } from '../core/screen.svelte';
  import { settings } from '../core/settings.svelte';
  import Token from '../core/Token.svelte';
  import WidePage from '../core/WidePage.svelte';
  import { liveGame } from '../game/context';
  import { openLibrary } from '../library/filter.svelte';
  import { t } from '../text';
  import Achievements from './Achievements.svelte';
  import { sitDown } from './actions';
  import DeletedProfiles from './DeletedProfiles.svelte';
  import ProfileChips from './ProfileChips.svelte';
  import ProfileEditor from './ProfileEditor.svelte';
  import ProfileTools from './ProfileTools.svelte';

  const live = liveGame();
  const followed = followClasses();
  const classes = $derived(followed.all ?? []);
  let chosen = $state(live.game.status.player);
  let sheet = $state<'add' | 'edit' | 'deleted' | null>(null);
  const viewed = $derived(family.find(chosen) ?? family.profiles[0]);
  const view = (id: number): number => (chosen = id);
  const onclose = (): null => (sheet = null);
</script>

{#snippet others(addStyle: string, deletedStyle: string)}
  <button class={addStyle} onclick={() => (sheet = 'add')}><UserPlus />{t('family.add')}</button>
  {#if family.deleted.length > 0}
    <button class={deletedStyle} onclick={() => (sheet = 'deleted')}>
      <ArchiveRestore /><span class="ellipsis">{t('family.deleted')}</span>
    </button>
  {/if}
{/snippet}

<WidePage title={t('family.title')}>
  {#if viewed}
    {const player = $derived(playerFor(viewed))}
    {const className = $derived(classOf(classes, viewed.id))}
    <ProfileChips label={t('family.title')} isChosen={(id) => id === viewed.id} onpick={view}>
      {@render others('chip', 'chip')}
    </ProfileChips>
    <div class="scrolling">
      <div class="who">
        <div class="name">
          <Token {player} />
          <h2 class="ellipsis"><bdi>{player.name}</bdi></h2>
          {#if className}<b class="class soft">
              <School /><bdi class="ellipsis">{className}</bdi>
            </b>{/if}
        </div>
        <button
          class="button primary"
          aria-label={t('family.playAs', { name: player.name })}
          onclick={() => sitDown(viewed.id)}
        >
          <Play />{t('family.play')}
        </button>
        <IconButton
          icon={LibraryBig}
          label={t('library.title')}
          onclick={() => openLibrary('all', viewed.id)}
        />
        <IconButton icon={Pencil} label={t('family.edit')} onclick={() => (sheet = 'edit')} />
        {#if !settings.now.classroom}<ProfileTools profile={viewed} {classes} />{/if}
      </div>
      <Achievements profile={viewed} />
    </div>
  {:else}
    <div class="scrolling">
      <div class="empty on-paper">
        <p>{t('family.about')}</p>
        {@render others('button primary', 'button')}
        <button class="button quiet" onclick={() => screen.visitOnce({ name: 'class' })}>
          <School />{t('class.title')}
        </button>
      </div>
    </div>
  {/if}
</WidePage>

{#if sheet === 'deleted'}
  <DeletedProfiles onrecover={view} {onclose} />
{:else if sheet}
  <ProfileEditor profile={sheet === 'edit' ? viewed : undefined} onsave={view} {onclose} />
{/if}

<style>
  .who,
  .name,
  .class {
    display: flex;
    align-items: center;
    gap: 0.45rem;
  }

  .who {
    flex-wrap: wrap;
    margin-bottom: 0.8rem;
  }

  .name {
    flex: 100 1 10rem;
    min-width: 0;
  }

  .class {
    flex: none;
    max-width: 35%;
    margin-inline-start: 0.4rem;
  }

  .who > .primary {
    flex: 1 0 auto;
  }

  .name > :global(.token) {
    font-size: 1.45rem;
  }

  h2 {
    margin-inline-start: 0.2rem;
    font-size: 1.7rem;
    line-height: 1.4;
  }
</style>
