<!-- Chooses whose lessons these are. The game on the board keeps its players. -->
<script lang="ts">
  import UserRound from '@lucide/svelte/icons/user-round';
  import { family } from '../core/family.svelte';
  import ProfileChips from '../family/ProfileChips.svelte';
  import { t } from '../text';
</script>

<ProfileChips
  label={t('family.learner')}
  isChosen={(id) => id === family.learnerId}
  onpick={(id) => (family.learnerId = id)}
>
  <button class="chip" aria-pressed={!family.learner} onclick={() => (family.learnerId = null)}>
    <UserRound />{t('family.guest')}
  </button>
</ProfileChips>
