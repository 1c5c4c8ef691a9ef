<!-- A button for each profile. Where they would crowd the page, the chosen ones stand for all. -->
<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import type { Snippet } from 'svelte';
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import Sheet from '../controls/Sheet.svelte';
  import { family } from '../core/family.svelte';
  import { settings } from '../core/settings.svelte';
  import { t } from '../text';
  import ProfileChip from './ProfileChip.svelte';
  import ProfileGrid from './ProfileGrid.svelte';

  interface Props {
    label: string;
    isChosen: (id: number) => boolean;
    onpick: (id: number) => unknown;
    /** More chips. */
    children?: Snippet;
  }

  const { label, isChosen, onpick, children }: Props = $props();

  const FEWEST_FOLDED = 4;
  const MOST_UNFOLDED = 8;
  /** About how much of the window, in square rems, goes with each chip that leaves it uncrowded. */
  const ROOM_FOR_EACH = 170;

  let choosing = $state(false);
  const room = $derived.by(() => {
    void settings.now.textSize;
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    return ((innerWidth.current ?? 0) * (innerHeight.current ?? 0)) / rem ** 2;
  });
  const { length: count } = $derived(family.profiles);
  const isFolded = $derived(
    count >= FEWEST_FOLDED && count > Math.min(room / ROOM_FOR_EACH, MOST_UNFOLDED),
  );
  const shown = $derived(family.profiles.filter(({ id }) => !isFolded || isChosen(id)));

  function pick(id: number): void {
    choosing = false;
    onpick(id);
  }
</script>

<div class="chips" role="group" aria-label={label}>
  {#each shown as profile (profile.id)}
    <ProfileChip {profile} chosen={isChosen(profile.id)} onclick={() => onpick(profile.id)} />
  {/each}
  {#if isFolded}
    <button type="button" class="chip" aria-haspopup="dialog" onclick={() => (choosing = true)}>
      <Users /><span class="ellipsis">{t('family.all', { count })}</span>
    </button>
  {/if}
  {@render children?.()}
</div>

{#if choosing}
  <Sheet title={label} width="43rem" onclose={() => (choosing = false)}>
    <ProfileGrid profiles={family.profiles} {isChosen} onpick={pick} />
  </Sheet>
{/if}

<style>
  .chips {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0.35rem;
  }

  .chips > :global(.chip) {
    max-width: min(14rem, 100%);
  }
</style>
