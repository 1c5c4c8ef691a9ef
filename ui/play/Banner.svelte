<!-- The large coloured sign that says whose turn it is. -->
<script lang="ts">
  import type { Colour } from '../backend';
  import type { Announcement } from '../game/wording';
  import Sign from './Sign.svelte';

  interface Props extends Announcement {
    colour: Colour | undefined;
    /** Draws the eye, for "go again". */
    excited: boolean;
    /** The coach is speaking, so it may shrink to its headline. */
    brief: boolean;
  }

  const { colour, headline, detail, excited, brief }: Props = $props();
</script>

<div
  class={['banner', 'gives-first', { excited, brief }]}
  data-colour={colour ?? 'none'}
  aria-hidden="true"
>
  <Sign {headline} {detail} />
</div>

<style>
  .banner {
    --least: 3.7rem;
    height: min(7.6rem, 27vh);
    margin-bottom: 0.1rem;
    padding: 0 0.7rem;
    border-radius: var(--sign-radius);
    background: var(--player);
    box-shadow: 0 0.2rem 0 color-mix(in srgb, var(--player) 68%, black);
    color: var(--on-player);
    contain: strict;
  }

  .brief {
    --least: 1.9rem;
  }

  .excited :global(.headline) {
    animation: pop var(--gentle) var(--spring);
  }

  :global([data-layout='tall']) .banner {
    height: clamp(var(--least), var(--spare) - 3rem, 5.5rem);
  }
</style>
