<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import MenuIcon from '@lucide/svelte/icons/menu';
  import { DropdownMenu } from 'bits-ui';
  import { screen } from '../core/screen.svelte';
  import { settings } from '../core/settings.svelte';
  import { liveGame } from '../game/context';
  import { isRightToLeft, t } from '../text';
  import { isAvailable, MENUS, perform, type Command } from './menus';
  import { keysFor } from './shortcuts';

  const live = liveGame();
  const [places = [], ...files] = MENUS.game;
  const coachTitle = $derived.by(() => {
    if (screen.page || live.game.status.help.includes(true)) return 'coach.title';
    return settings.now.classroom ? 'coach.titleClassroom' : 'coach.titleOff';
  });
</script>

{#snippet items(groups: Command[][])}
  {#each groups.flat() as command (command.label)}
    {const run = (): void => perform(command, live.game)}
    {const disabled = $derived(!isAvailable(command))}
    {#if command.isTicked}
      <DropdownMenu.CheckboxItem class="menu-item" {disabled} bind:checked={command.isTicked, run}>
        <Check />{t(command.label)}
      </DropdownMenu.CheckboxItem>
    {:else if command.icon}
      <DropdownMenu.Item class="menu-item" {disabled} onSelect={run}>
        <command.icon />{t(command.label)}
        <kbd class="soft"><bdi dir="ltr">{keysFor(command)}</bdi></kbd>
      </DropdownMenu.Item>
    {/if}
  {/each}
{/snippet}

<DropdownMenu.Root dir={isRightToLeft() ? 'rtl' : 'ltr'}>
  <DropdownMenu.Trigger
    class="button quiet square"
    aria-label={t('action.menu')}
    title={t('action.menu')}
  >
    <MenuIcon />
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal>
    <DropdownMenu.Content
      class="menu main-menu"
      aria-label={t('action.menu')}
      align="end"
      sideOffset={4}
      collisionPadding={8}
    >
      <div>
        {@render items([places])}
        <DropdownMenu.Separator class="menu-rule" />
        <DropdownMenu.Group>
          <DropdownMenu.GroupHeading class="menu-heading soft">
            {t(coachTitle)}
          </DropdownMenu.GroupHeading>
          {@render items(MENUS.coach)}
        </DropdownMenu.Group>
      </div>
      <div class="second">
        {@render items([...files, ...MENUS.edit])}
        <DropdownMenu.Separator class="menu-rule" />
        {@render items([...MENUS.view, ...MENUS.help])}
      </div>
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>

<style>
  :global {
    .menu {
      z-index: 5;
      min-width: 17rem;
      max-height: var(--bits-dropdown-menu-content-available-height);
      padding: 0.4rem;
      overflow-y: auto;
      border: 1px solid var(--edge);
      border-radius: var(--radius);
      outline: none;
      background: var(--raised);
      box-shadow: 0 0.4rem 1.4rem var(--shade);
    }

    .menu-item {
      display: flex;
      align-items: center;
      gap: 0.65rem;
      min-height: var(--finger, 2.2rem);
      padding: 0 0.6rem;
      border-radius: 0.5rem;
      outline: none;
      font-weight: 700;
      cursor: pointer;
    }

    .menu-item[data-highlighted] {
      background: var(--accent);
      color: var(--on-accent);
      --ink-soft: var(--on-accent);
    }

    .menu-item[aria-checked='false'] .lucide {
      visibility: hidden;
    }

    .menu-item[data-disabled] {
      opacity: 0.45;
      cursor: default;
    }

    .menu-heading {
      padding: 0.2rem 0.6rem;
      font-size: 0.85rem;
    }

    .menu-rule {
      margin: 0.35rem 0;
      border-top: 1px solid var(--edge);
    }
  }

  .second {
    margin-top: 0.35rem;
    padding-top: 0.35rem;
    border-top: 1px solid var(--edge);
  }

  @container window (min-width: 42rem) {
    :global(.main-menu) {
      display: grid;
      grid-template-columns: auto auto;
    }

    .second {
      min-width: 16rem;
      margin: 0;
      margin-inline-start: 0.35rem;
      padding: 0;
      padding-inline-start: 0.35rem;
      border: 0;
      border-inline-start: 1px solid var(--edge);
    }
  }

  kbd {
    margin-inline-start: auto;
    font: inherit;
    font-size: 0.85rem;
  }
</style>
