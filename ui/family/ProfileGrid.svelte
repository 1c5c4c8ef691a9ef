<!-- Room for a whole class. -->
<script lang="ts">
  import type { Profile } from '../backend';
  import ProfileChip from './ProfileChip.svelte';

  interface Props {
    profiles: Profile[];
    isChosen: (id: number) => boolean;
    onpick: (id: number) => unknown;
  }

  const { profiles, isChosen, onpick }: Props = $props();
</script>

<div class="grid">
  {#each profiles as profile (profile.id)}
    <ProfileChip {profile} chosen={isChosen(profile.id)} onclick={() => onpick(profile.id)} />
  {/each}
</div>

<style>
  .grid {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(8.8rem, 100%), 1fr));
    gap: 0.35rem;
  }

  .grid > :global(.chip) {
    max-width: none;
  }

  /* Cut short, a name would lose the number that tells namesakes apart. */
  .grid :global(.ellipsis) {
    line-height: 1.1;
    text-align: start;
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
