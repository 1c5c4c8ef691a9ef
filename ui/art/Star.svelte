<script lang="ts">
  import { GOLD } from './parts/palette';

  let { earned }: { earned: boolean } = $props();

  const STAR =
    'M44 10q6-10 12 0l10 19 22 4q11 3 4 11L77 60l3 23q1 11-10 7L50 80 30 90q-11 4-10-7l3-23L8 44q-7-8 4-11l22-4z';
</script>

<svg
  viewBox="0 0 100 100"
  stroke-linejoin="round"
  stroke-linecap="round"
  aria-hidden="true"
  data-earned={earned}
>
  {#if earned}
    <path d={STAR} fill="#f29f16" stroke="#c2740e" stroke-width="6" />
    <path d={STAR} fill={GOLD[0]} transform="translate(8.5 6) scale(0.82)" />
    <path d="M27 43l14-3 7-14" fill="none" stroke="#fff6cf" stroke-width="7" />
  {:else}
    <path
      d={STAR}
      fill="#3a2735"
      fill-opacity="0.1"
      stroke="#8f8588"
      stroke-width="6"
      stroke-dasharray="9 11.4"
      transform="translate(11 12) scale(0.78)"
    />
  {/if}
</svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
    forced-color-adjust: none;
  }
</style>
