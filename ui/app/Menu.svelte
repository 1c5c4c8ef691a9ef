<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Copy from '@lucide/svelte/icons/copy';
  import Maximize from '@lucide/svelte/icons/maximize';
  import SettingsIcon from '@lucide/svelte/icons/settings';
  import Clock from '@lucide/svelte/icons/clock';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import MenuIcon from '@lucide/svelte/icons/menu';
  import Save from '@lucide/svelte/icons/save';
  import SaveAll from '@lucide/svelte/icons/save-all';
  import { DropdownMenu } from 'bits-ui';
  import type { Component } from 'svelte';
  import { isRightToLeft, t } from '../text';
  import { screen } from './screen.svelte';
  import { settings } from '../settings/settings.svelte';
  import { keysFor, perform, type Command } from './shortcuts';
  import { liveGame } from './context';

  const live = liveGame();
  const HELPERS = ['showSafeLines', 'warnOfThirdSides', 'showChains', 'showCoins'] as const;
</script>

{#snippet item(command: Command, Icon: Component)}
  <DropdownMenu.Item class="menu-item" onSelect={() => perform(command, live.game)}>
    <Icon />{t(`action.${command}`)}<kbd class="soft">{keysFor(command)}</kbd>
  </DropdownMenu.Item>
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
    <DropdownMenu.Content class="menu" align="end" sideOffset={4} collisionPadding={8}>
      {@render item('open', FolderOpen)}
      {@render item('recent', Clock)}
      {@render item('save', Save)}
      {@render item('saveAs', SaveAll)}
      {@render item('copy', Copy)}
      {@render item('paste', ClipboardPaste)}
      <DropdownMenu.Separator class="menu-rule" />
      <DropdownMenu.Group>
        <DropdownMenu.GroupHeading class="menu-heading soft">
          {t(
            live.game.status.help.includes(true) || screen.page ? 'coach.title' : 'coach.titleOff',
          )}
        </DropdownMenu.GroupHeading>
        {#each HELPERS as helper (helper)}
          <DropdownMenu.CheckboxItem
            class="menu-item"
            disabled={!!screen.page &&
              (helper === 'showSafeLines' || helper === 'warnOfThirdSides')}
            bind:checked={() => settings.now[helper], (on) => settings.change({ [helper]: on })}
          >
            <Check />{t(`coach.${helper}`)}
          </DropdownMenu.CheckboxItem>
        {/each}
      </DropdownMenu.Group>
      <DropdownMenu.Separator class="menu-rule" />
      {@render item('fullScreen', Maximize)}
      {@render item('settings', SettingsIcon)}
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
      min-height: 2.2rem;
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

  kbd {
    margin-inline-start: auto;
    font: inherit;
    font-size: 0.85rem;
  }
</style>
