<!-- In the game's header: who is playing, and the others to choose from. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import UserRound from '@lucide/svelte/icons/user-round';
  import Users from '@lucide/svelte/icons/users';
  import { DropdownMenu } from 'bits-ui';
  import { family, playerFor } from '../core/family.svelte';
  import { screen } from '../core/screen.svelte';
  import Token from '../core/Token.svelte';
  import { liveGame } from '../game/context';
  import { isRightToLeft, t } from '../text';
  import { sitDown } from './actions';

  const live = liveGame();
  const playing = $derived(family.find(live.game.shown.player));
  const current = $derived(playing && playerFor(playing));
  const label = $derived(t('family.playing', { name: current?.name ?? t('family.guest') }));
</script>

<DropdownMenu.Root dir={isRightToLeft() ? 'rtl' : 'ltr'}>
  <DropdownMenu.Trigger
    class="button quiet square"
    style="--target: var(--finger, 2.1rem)"
    aria-label={label}
    title={label}
  >
    <span class="face">
      {#if current}<Token player={current} />{:else}<UserRound />{/if}
    </span>
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal>
    <DropdownMenu.Content
      class="menu"
      aria-label={label}
      align="start"
      sideOffset={4}
      collisionPadding={8}
    >
      <DropdownMenu.RadioGroup bind:value={() => String(playing?.id), () => {}}>
        <DropdownMenu.GroupHeading class="menu-heading soft">
          {t('family.who')}
        </DropdownMenu.GroupHeading>
        {#each [...family.profiles, undefined] as profile (profile?.id)}
          <DropdownMenu.RadioItem
            class="menu-item"
            value={String(profile?.id)}
            onSelect={() => sitDown(profile?.id ?? null)}
          >
            <span class="person">
              {#if profile}<Token player={playerFor(profile)} />{:else}<UserRound />{/if}
            </span>
            <bdi class="ellipsis">{profile?.label ?? t('family.guest')}</bdi>
            <span class="tick"><Check /></span>
          </DropdownMenu.RadioItem>
        {/each}
      </DropdownMenu.RadioGroup>
      <DropdownMenu.Separator class="menu-rule" />
      <DropdownMenu.Item class="menu-item" onSelect={() => screen.visitOnce({ name: 'family' })}>
        <span class="person"><Users /></span>{t('family.title')}
      </DropdownMenu.Item>
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>

<style>
  .face {
    display: flex;
    font-size: 1.1rem;
  }

  .person {
    display: grid;
    place-content: center;
    width: 2rem;
    height: var(--target);
  }

  bdi {
    max-width: min(14rem, 50vw);
  }

  .tick {
    display: flex;
    margin-inline-start: auto;
  }

  /* The menu hides the icons of an item that is not ticked. */
  .person :global(svg.lucide.lucide-user-round) {
    visibility: visible;
  }
</style>
