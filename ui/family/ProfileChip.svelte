<script lang="ts">
  import type { Profile } from '../backend';
  import { playerFor } from '../core/family.svelte';
  import Token from '../core/Token.svelte';

  interface Props {
    profile: Profile;
    chosen: boolean;
    onclick: () => unknown;
  }

  const { profile, chosen, onclick }: Props = $props();
</script>

<button type="button" class="chip" aria-pressed={chosen} title={profile.label} {onclick}>
  <Token player={playerFor(profile)} /><bdi class="ellipsis">{profile.label}</bdi>
</button>
