<script lang="ts" module>
  import type { Tones } from './palette';

  export interface LimbLook {
    kind: 'paw' | 'wing';
    tones: Tones;
    /** The colour of the paw, if it differs from the arm's. */
    mitten?: string;
  }
</script>

<script lang="ts">
  import type { Arm } from './poses';
  import Shaded from './Shaded.svelte';

  let { arm, look }: { arm: Arm; look: LimbLook } = $props();

  const SHAPES: Record<LimbLook['kind'], string> = {
    paw: 'M-8-2c1-9 15-9 16 1 0 10 1 17 1 26C9 38-10 39-11 25c-1-9 1-19 3-27z',
    wing: 'M-6-5C2-10 10-3 11 9c1 10 0 22-4 31-3 4-7 1-7-4-4 4-9 1-8-5-5 1-8-3-7-9C-16 12-13 0-6-5z',
  };
</script>

<g transform="translate({arm.x} {arm.y}) rotate({arm.swing})">
  <Shaded d={SHAPES[look.kind]} tones={look.tones} depth={2} />
  {#if look.mitten}
    <path d="M-11 22q10-4 20 0v3C9 38-10 39-11 25z" fill={look.mitten} />
  {/if}
  {#if look.kind === 'paw'}
    <path d="M-4 30v4m6-4v4" stroke={look.tones[1]} stroke-width="1.6" />
  {/if}
</g>
