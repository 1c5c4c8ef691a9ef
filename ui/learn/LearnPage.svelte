<script lang="ts">
  import Microscope from '@lucide/svelte/icons/microscope';
  import { Tabs } from 'bits-ui';
  import Header from '../app/Header.svelte';
  import { screen } from '../app/screen.svelte';
  import { asked } from '../coach/asked.svelte';
  import { isRightToLeft, t } from '../text';
  import { bookmark } from './bookmark.svelte';
  import { listExercises } from './catalogue';
  import Lessons from './Lessons.svelte';
  import Puzzles from './Puzzles.svelte';
  import Story from './Story.svelte';

  const catalogue = asked(listExercises);
  const { tab } = $derived(bookmark);
</script>

<main>
  <Header title={t('learn.title')} />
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
      <Tabs.Content value={tab} class="tab" tabindex={-1}>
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
</main>

<style>
  main,
  main :global(.learn) {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.5rem;
  }

  main {
    max-width: 68rem;
    height: 100%;
    margin: auto;
    padding: min(1.2rem, 1.7vw) min(1.4rem, 2.4vw) 0;
  }

  .choices,
  main :global(.tabs) {
    display: flex;
    justify-content: space-between;
    gap: 0.4rem;
    white-space: nowrap;
  }

  main :global(.tab) {
    margin: 0.2rem -0.5rem 0;
    padding: 0.5rem 0.5rem 1.2rem;
    overflow-y: auto;
    outline: none;
  }

  @media (max-width: 36em) {
    .choices :global(.button) {
      padding: 0 0.7em;
    }

    .label {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
