<!-- Poses an animal's parts, in a picture 200 units square. The head is drawn about (0, 0). -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Mood } from '../animals';
  import Held from './Held.svelte';
  import Limb, { type LimbLook } from './Limb.svelte';
  import { CREAM } from './palette';
  import { POSES } from './poses';

  interface Props {
    mood: Mood;
    limbs: LimbLook;
    body: Snippet;
    head: Snippet;
    /** Moves the head and arms of an animal that does not stand in the middle. */
    shift?: string;
  }

  let { mood, limbs, body, head, shift }: Props = $props();
  const pose = $derived(POSES[mood]);
</script>

{#snippet whole()}
  {@render body()}
  <g transform={shift}>
    <g transform="translate(100 86) rotate({pose.tilt} 0 34)">{@render head()}</g>
    <Limb arm={pose.left} look={limbs} />
    <Held {mood} />
    <g transform="matrix(-1 0 0 1 200 0)"><Limb arm={pose.right} look={limbs} /></g>
  </g>
{/snippet}

<!-- A pale rim lets any coat show on any table. -->
<g class="rim" style:--rim={CREAM}>{@render whole()}</g>
{@render whole()}

<style>
  .rim :global(*) {
    stroke: var(--rim);
    stroke-width: 6.5;
  }
</style>
