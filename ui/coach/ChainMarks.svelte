<!-- Each chain and loop as a tube through its boxes, with its length. -->
<script lang="ts">
  import type { Chain } from '../backend';
  import { centre } from '../board/geometry';
  import Tag from './Tag.svelte';

  const { chains }: { chains: Chain[] } = $props();

  const MOST_TAGS = 400;

  const kinds = $derived({
    long: chains.filter((chain) => chain.isLong),
    loop: chains.filter((chain) => chain.isLoop),
    short: chains.filter((chain) => !chain.isLong && !chain.isLoop),
  });

  function tube({ boxes, isLoop, isOpen }: Chain): string {
    const points = boxes.map(centre).map(({ x, y }) => `${x} ${y}`);
    return `M${points.join('L')}${isLoop && !isOpen ? 'z' : 'h0'}`;
  }
</script>

{#each Object.entries(kinds) as [kind, ofKind] (kind)}
  <path class="tube {kind}" d={ofKind.map(tube).join('')} />
{/each}
{#each chains.length <= MOST_TAGS ? chains : [] as chain (tube(chain))}
  {const box = $derived(chain.boxes[chain.boxes.length >> 1])}
  {#if box}<Tag
      at={centre(box)}
      text={String(chain.boxes.length)}
      tone={chain.isLong ? 'strong' : 'plain'}
      size={36}
    />{/if}
{/each}

<style>
  .tube {
    stroke-linejoin: round;
    stroke-opacity: 0.35;
    stroke-width: 0.54px;
  }

  .long {
    stroke: var(--mark-note);
  }

  .loop {
    stroke: var(--mark-loop);
  }

  .short {
    stroke: var(--edge-strong);
    stroke-opacity: 0.2;
  }
</style>
