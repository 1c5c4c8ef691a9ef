<!-- Chooses who is at the computer, in one tap. -->
<script lang="ts">
  import UserRound from '@lucide/svelte/icons/user-round';
  import type { Snippet } from 'svelte';
  import { family } from '../core/family.svelte';
  import { t } from '../text';
  import ProfileChips from './ProfileChips.svelte';

  const { children }: { children?: Snippet } = $props();
</script>

<ProfileChips isChosen={(id) => id === family.current?.id} onpick={({ id }) => family.pick(id)}>
  <button class="chip" aria-pressed={!family.current} onclick={() => family.pick(null)}>
    <UserRound />{t('family.guest')}
  </button>
  {@render children?.()}
</ProfileChips>
