<script lang="ts">
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import icon from '../../src-tauri/icons/icon.svg';
  import { t } from '../text';
  import Menu from './Menu.svelte';
  import { screen } from './screen.svelte';
</script>

<header>
  <img src={icon} alt="" draggable="false" />
  <h1 class="ellipsis">{t('app.name')}</h1>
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
  }

  header :global(.button) {
    font-size: 1.2rem;
  }
</style>
