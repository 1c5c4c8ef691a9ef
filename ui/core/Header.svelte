<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import icon from '../../src-tauri/icons/icon.svg';
  import { t } from '../text';
  import { family } from './family.svelte';
  import { headerMenus } from './headerMenus';
  import { screen } from './screen.svelte';

  const { title }: { title?: string } = $props();
  const { Menu, ProfileMenu } = headerMenus();
</script>

<header>
  {#if title}
    <button
      class="button square back"
      aria-label={t('common.back')}
      title={t('common.back')}
      onclick={() => screen.back()}
    >
      <ArrowLeft />
    </button>
    <h1 class="page" tabindex="-1">{title}</h1>
  {:else}
    {#if family.profiles.length > 0}<ProfileMenu />{:else}<img
        src={icon}
        alt=""
        draggable="false"
      />{/if}
    <h1>{t('app.name')}</h1>
  {/if}
  <button
    class="button quiet square"
    aria-label={t('action.help')}
    title={t('action.help')}
    onclick={() => screen.open('help')}
  >
    <CircleQuestionMark />
  </button>
  <Menu />
</header>

<style>
  header {
    display: flex;
    align-items: center;
  }

  img {
    width: 2.1rem;
    height: 2.1rem;
  }

  h1 {
    flex: 1;
    margin-inline-start: 0.5rem;
    font-size: 1.3rem;
    line-height: 1.05;
  }

  .page {
    outline: none;
    font-size: 1.15rem;
  }

  .back {
    --target: var(--finger, 2.3rem);
  }

  header :global(.button) {
    font-size: 1.2rem;
  }
</style>
