<!-- The characters at the table, as large as the room that the rest of a panel leaves. -->
<script lang="ts">
  import type { Animal, Mood } from '../art/animals';
  import Character from '../art/Character.svelte';

  interface Props {
    cast: { animal: Animal; mood: Mood }[];
    /** It stands on the turn sign, and shows only in a tall window, whose panel leaves no room. */
    inSign?: boolean;
  }

  const { cast, inSign }: Props = $props();
</script>

{#if cast.length > 0}
  <div class={['companion', { 'in-sign': inSign }]}>
    <div class="cast">
      {#each cast as { animal, mood }, index (index)}
        <div><Character {animal} {mood} /></div>
      {/each}
    </div>
  </div>
{/if}

<style>
  .companion {
    flex: 1 1 0;
    margin-top: calc(-1 * var(--panel-gap, 0px));
    container: companion / size;
    contain: strict;
  }

  .in-sign {
    display: none;
    flex: 0 0 min(100cqh, 22cqw);
    align-self: stretch;
    margin: 0;
  }

  :global([data-layout='tall']) .in-sign {
    display: block;
  }

  .cast {
    display: flex;
    align-items: end;
    justify-content: center;
    height: 100%;
  }

  .cast > div {
    flex: 0 1 min(96cqh, 15rem);
    min-width: 0;
    aspect-ratio: 1;
  }

  @container companion (max-height: 3em) {
    .cast {
      display: none;
    }
  }
</style>
