<!-- In the game's header: who is at the computer, and the others to choose from. -->
<script lang="ts">
  import UserRound from '@lucide/svelte/icons/user-round';
  import Users from '@lucide/svelte/icons/users';
  import { DropdownMenu } from 'bits-ui';
  import type { Profile } from '../backend';
  import { family, playerFor } from '../core/family.svelte';
  import { screen } from '../core/screen.svelte';
  import Token from '../core/Token.svelte';
  import { liveGame } from '../game/context';
  import { sitDown } from '../game/seating.svelte';
  import { isRightToLeft, t } from '../text';

  const live = liveGame();
  const current = $derived(family.current && playerFor(family.current.persona));
  const label = $derived(t('family.playing', { name: current?.name ?? t('family.guest') }));

  async function pick(profile?: Profile): Promise<void> {
    await family.pick(profile?.id ?? null);
    await sitDown(live.game);
  }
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
      <DropdownMenu.Group>
        <DropdownMenu.GroupHeading class="menu-heading soft">
          {t('family.who')}
        </DropdownMenu.GroupHeading>
        {#each family.profiles as profile (profile.id)}
          {const player = $derived(playerFor(profile.persona))}
          <DropdownMenu.Item class="menu-item" onSelect={() => pick(profile)}>
            <span class="person"><Token {player} /></span><bdi class="ellipsis">
              {player.shortName}
            </bdi>
          </DropdownMenu.Item>
        {/each}
        <DropdownMenu.Item class="menu-item" onSelect={() => pick()}>
          <span class="person"><UserRound /></span>{t('family.guest')}
        </DropdownMenu.Item>
      </DropdownMenu.Group>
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
</style>
