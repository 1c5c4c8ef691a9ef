<!-- A button for each profile. A whole class scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Profile } from '../backend';
  import { family, playerFor } from '../core/family.svelte';
  import Token from '../core/Token.svelte';
  import { t } from '../text';

  interface Props {
    isChosen: (id: number) => boolean;
    onpick: (profile: Profile) => unknown;
    /** More chips. */
    children?: Snippet;
  }

  const { isChosen, onpick, children }: Props = $props();
</script>

<div class="chips" role="group" aria-label={t('family.who')}>
  {#each family.profiles as profile (profile.id)}
    {const player = $derived(playerFor(profile.persona))}
    <button
      type="button"
      class="chip"
      aria-pressed={isChosen(profile.id)}
      onclick={() => onpick(profile)}
    >
      <Token {player} /><bdi class="ellipsis">{player.name}</bdi>
    </button>
  {/each}
  {@render children?.()}
</div>

<style>
  .chips {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0.35rem;
    max-height: min(11rem, 30vh);
    margin: -0.3rem;
    padding: 0.3rem;
    overflow-y: auto;
  }
</style>
