<script lang="ts">
  import Feather from '@lucide/svelte/icons/feather';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Map from '@lucide/svelte/icons/map';
  import Microscope from '@lucide/svelte/icons/microscope';
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import Sticker from '@lucide/svelte/icons/sticker';
  import { Tabs } from 'bits-ui';
  import stickers from 'virtual:pictures';
  import { commands } from '../backend';
  import { listExercises } from '../coach/catalogue';
  import { asked } from '../core/asked.svelte';
  import { family } from '../core/family.svelte';
  import { screen } from '../core/screen.svelte';
  import WidePage from '../core/WidePage.svelte';
  import Album from '../journey/Album.svelte';
  import JourneyMap from '../journey/JourneyMap.svelte';
  import ReadToMe from '../sound/ReadToMe.svelte';
  import { isRightToLeft, t } from '../text';
  import { bookmark } from './bookmark.svelte';
  import ForYou from './ForYou.svelte';
  import LearnerPicker from './LearnerPicker.svelte';
  import Lessons from './Lessons.svelte';
  import MarkKey from './MarkKey.svelte';
  import Puzzles from './Puzzles.svelte';
  import Story from './Story.svelte';

  const TABS = [
    { name: 'journey', Icon: Map },
    { name: 'lessons', Icon: GraduationCap },
    { name: 'puzzles', Icon: Puzzle },
    { name: 'story', Icon: Feather },
  ] as const;

  const { tab } = $derived(bookmark);
  const isList = $derived(tab === 'lessons' || tab === 'puzzles');
  const catalogue = asked(() => (isList ? listExercises() : null));
  const pictures = asked(() => (isList ? commands.exercisePictures() : null));
  const practice = asked(() => (isList ? commands.queryPractice(family.learnerId) : null));
  let albumVisits = $state(0);
  const journey = asked(() => (void albumVisits, commands.queryJourney(family.learnerId)));
  const sticker = $derived(
    journey.answer?.lands.flatMap(({ stops }) => stops).findLast(({ stars }) => stars > 0)?.sticker,
  );
  let showsAlbum = $state(false);

  function closeAlbum(): void {
    showsAlbum = false;
    albumVisits++;
  }
</script>

<WidePage title={t('learn.title')}>
  {#if family.profiles.length > 0}<LearnerPicker />{/if}
  <Tabs.Root bind:value={bookmark.tab} class="learn" dir={isRightToLeft() ? 'rtl' : 'ltr'}>
    <div class="choices">
      <Tabs.List class="tabs">
        {#each TABS as { name, Icon } (name)}
          <Tabs.Trigger
            value={name}
            class={['button', { primary: tab === name }]}
            title={t(`learn.${name}`)}
          >
            <Icon /><span class="label">{t(`learn.${name}`)}</span>
          </Tabs.Trigger>
        {/each}
      </Tabs.List>
      <button class="button" title={t('album.title')} onclick={() => (showsAlbum = true)}>
        {#if sticker}<img class="picture-icon" src={stickers.get(sticker)} alt="" />{:else}<Sticker
          />{/if}<span class="label aside">{t('album.title')}</span>
      </button>
      <button
        class="button"
        title={t('analysis.about')}
        onclick={() => screen.visit({ name: 'analysis' })}
      >
        <Microscope /><span class="label aside">{t('analysis.title')}</span>
      </button>
      <ReadToMe />
    </div>
    {#key tab}
      <Tabs.Content value={tab} class="scrolling" tabindex={-1}>
        {#if tab === 'story'}
          <Story />
        {:else if tab === 'journey'}
          {#if journey.answer}<JourneyMap journey={journey.answer} />{/if}
        {:else if catalogue.answer && pictures.answer}
          <ForYou practice={practice.answer} catalogue={catalogue.answer} />
          {#if tab === 'lessons'}
            <Lessons lessons={catalogue.answer.lessons} pictures={pictures.answer} />
            <MarkKey />
          {:else}
            <Puzzles catalogue={catalogue.answer} pictures={pictures.answer} />
          {/if}
        {/if}
      </Tabs.Content>
    {/key}
  </Tabs.Root>
</WidePage>

{#if showsAlbum && journey.answer}<Album journey={journey.answer} onclose={closeAlbum} />{/if}

<style>
  :global(.learn) {
    display: contents;
  }

  .choices,
  .choices :global(.tabs) {
    display: flex;
    gap: min(0.4rem, 1vw);
    white-space: nowrap;
  }

  .choices :global(.tabs) {
    margin-inline-end: auto;
  }

  .choices :global(.button) {
    padding: 0 0.7em;
  }

  @container window (max-width: 62rem) {
    .aside {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  @container window (max-width: 44rem) {
    .choices :global(.button) {
      padding: 0;
    }

    .label {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>
