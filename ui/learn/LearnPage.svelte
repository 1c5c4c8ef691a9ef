<script lang="ts">
  import Microscope from '@lucide/svelte/icons/microscope';
  import { Tabs } from 'bits-ui';
  import { listExercises } from '../coach/catalogue';
  import { asked } from '../core/asked.svelte';
  import { family } from '../core/family.svelte';
  import { screen } from '../core/screen.svelte';
  import WidePage from '../core/WidePage.svelte';
  import { isRightToLeft, t } from '../text';
  import { bookmark } from './bookmark.svelte';
  import LearnerPicker from './LearnerPicker.svelte';
  import Lessons from './Lessons.svelte';
  import Puzzles from './Puzzles.svelte';
  import Story from './Story.svelte';

  const catalogue = asked(listExercises);
  const { tab } = $derived(bookmark);
</script>

<WidePage title={t('learn.title')}>
  {#if family.profiles.length > 0}<LearnerPicker />{/if}
  <Tabs.Root bind:value={bookmark.tab} class="learn" dir={isRightToLeft() ? 'rtl' : 'ltr'}>
    <div class="choices">
      <Tabs.List class="tabs">
        {#each ['lessons', 'puzzles', 'story'] as const as name (name)}
          <Tabs.Trigger value={name} class={['button', { primary: tab === name }]}>
            {t(`learn.${name}`)}
          </Tabs.Trigger>
        {/each}
      </Tabs.List>
      <button
        class="button"
        title={t('analysis.about')}
        onclick={() => screen.visit({ name: 'analysis' })}
      >
        <Microscope /><span class="label">{t('analysis.title')}</span>
      </button>
    </div>
    {#key tab}
      <Tabs.Content value={tab} class="scrolling" tabindex={-1}>
        {#if tab === 'story'}
          <Story />
        {:else if catalogue.answer}
          {#if tab === 'lessons'}<Lessons lessons={catalogue.answer.lessons} />{:else}<Puzzles
              catalogue={catalogue.answer}
            />{/if}
        {/if}
      </Tabs.Content>
    {/key}
  </Tabs.Root>
</WidePage>

<style>
  :global(.learn) {
    display: contents;
  }

  .choices,
  .choices :global(.tabs) {
    display: flex;
    justify-content: space-between;
    gap: 0.4rem;
    white-space: nowrap;
  }

  @container window (max-width: 41rem) {
    .choices :global(.button) {
      padding: 0 0.7em;
    }

    .label {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
