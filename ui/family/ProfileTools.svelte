<!-- The menu of what is seldom done to a profile, and is not for pupils to do. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Merge from '@lucide/svelte/icons/merge';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import School from '@lucide/svelte/icons/school';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { DropdownMenu } from 'bits-ui';
  import { commands, type Class, type Profile } from '../backend';
  import Question from '../controls/Question.svelte';
  import { family, playerFor } from '../core/family.svelte';
  import { guarded } from '../core/lock.svelte';
  import { isRightToLeft, t } from '../text';
  import MergeSheet from './MergeSheet.svelte';
  import MoveSheet from './MoveSheet.svelte';

  const { profile, classes }: { profile: Profile; classes: Class[] } = $props();

  const TOOLS = [
    { name: 'move', Icon: School },
    { name: 'merge', Icon: Merge },
    { name: 'reset', Icon: RotateCcw },
    { name: 'delete', Icon: Trash2 },
  ] as const;

  const tools = $derived(TOOLS.filter((tool) => tool.name !== 'move' || classes.length > 0));
  let asking = $state<(typeof TOOLS)[number]['name'] | null>(null);
  const name = $derived(playerFor(profile).shortName);
  const onclose = (): null => (asking = null);
</script>

<DropdownMenu.Root dir={isRightToLeft() ? 'rtl' : 'ltr'}>
  <DropdownMenu.Trigger
    class="button square"
    aria-label={t('family.more')}
    title={t('family.more')}
  >
    <Ellipsis />
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal>
    <DropdownMenu.Content
      class="menu"
      aria-label={t('family.more')}
      align="end"
      sideOffset={4}
      collisionPadding={8}
    >
      {#each tools as tool (tool.name)}
        <DropdownMenu.Item
          class="menu-item"
          disabled={tool.name === 'merge' && family.profiles.length < 2}
          onSelect={() => (asking = tool.name)}
        >
          <tool.Icon />{t(`family.${tool.name}`)}
        </DropdownMenu.Item>
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>

{#if asking === 'move'}
  <MoveSheet pupil={profile} {classes} {onclose} />
{:else if asking === 'merge'}
  <MergeSheet kept={profile} {onclose} />
{:else if asking === 'reset'}
  <Question
    title={t('family.reset')}
    text={t('family.resetBody', { name })}
    yes={t('family.resetYes')}
    onyes={() => family.change(guarded(() => commands.resetProgress(profile.id)))}
    {onclose}
  />
{:else if asking === 'delete'}
  <Question
    title={t('family.deleteTitle', { name })}
    text={t('family.deleteBody')}
    yes={t('common.delete')}
    onyes={() => family.change(guarded(() => commands.deleteProfile(profile.id)))}
    {onclose}
  />
{/if}
