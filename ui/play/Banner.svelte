<!-- The large coloured sign that says whose turn it is. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Player } from '../core/players';
  import TurnPicture from '../game/TurnPicture.svelte';
  import type { Announcement } from '../game/wording';
  import Sign from './Sign.svelte';

  interface Props extends Announcement {
    player: Player;
    again: boolean;
    /** The coach is speaking, so it may shrink to its headline. */
    brief: boolean;
    /** At its end, where the panel has no other room for it. */
    companion: Snippet;
  }

  const { player, headline, detail, again, brief, companion }: Props = $props();
  const excited = $derived(again && !player.computer);
</script>

<div
  class={['banner', 'gives-first', { excited, brief }]}
  data-colour={player.colour}
  aria-hidden="true"
>
  <div class="inside">
    <div class="picture"><TurnPicture {player} {again} /></div>
    <Sign {headline} {detail} />
    {@render companion()}
  </div>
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
    container: banner / size;
  }

  .inside {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.3rem;
  }

  .picture {
    font-size: min(34cqh, 11cqw);
  }

  /* The words need the room. */
  @container banner (max-width: 13em) or (max-height: 2.6em) {
    .picture {
      display: none;
    }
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
