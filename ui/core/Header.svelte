<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import icon from '../../src-tauri/icons/icon.svg';
  import { t } from '../text';
  import { family } from './family.svelte';
  import { fitted } from './fitted';
  import { fromRoot } from './fromRoot';
  import { screen } from './screen.svelte';

  const { title }: { title?: string } = $props();
  const { Menu, ProfileMenu } = fromRoot();
  const name = $derived(title ?? t('app.name'));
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
  {:else if family.profiles.length > 0}
    <ProfileMenu />
  {:else}
    <img src={icon} alt="" draggable="false" />
  {/if}
  <div class="name">
    <h1 class={['fitted', { page: title }]} style={fitted(name)} tabindex="-1">{name}</h1>
  </div>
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
    width: min(2.1rem, var(--target));
  }

  .name {
    display: grid;
    flex: 1;
    align-content: center;
    align-self: stretch;
    margin-inline-start: 0.5rem;
    container-type: size;
  }

  h1 {
    --largest: 1.3rem;
    --fit-width: 100cqw;
    --fit-height: 100cqh;
    outline: none;
  }

  .page {
    --largest: 1.15rem;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  header :global(.button) {
    flex: none;
    font-size: 1.2rem;
  }

  :global([data-layout='roomy']) .back {
    --target: var(--finger, 2.3rem);
  }

  /* Icons need not grow as much as words. */
  :global([data-layout='snug']) header {
    --target: max(1.8rem, 34px, var(--finger, 0px));

    :global(.button) {
      font-size: calc(var(--target) / 2);
    }
  }
</style>
