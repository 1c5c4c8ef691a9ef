<!-- For a board's svg, where a box is 1 unit. The fingertip is at (0, 0). -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { BLUE, CREAM, INK } from './parts/palette';

  const GLOVE =
    'M-10 10c0-13 20-13 20 0v27c4-7 16-5 17 4 6-5 15-1 15 7 7-3 13 2 13 10 0 16-3 28-13 36H2C-10 87-19 75-29 61c-7-11 6-20 14-10l5 6z';
  const CUFF = 'M1 90h42q6 0 6 6v6q0 6-6 6H1q-6 0-6-6v-6q0-6 6-6z';
</script>

<g
  transform="scale(0.009) rotate(-30)"
  stroke-linejoin="round"
  stroke-linecap="round"
  pointer-events="none"
>
  <g stroke={CREAM} stroke-width="11"><path d={GLOVE} /><path d={CUFF} /></g>
  <path d={GLOVE} fill="#ffd25a" />
  <path d="M54 58c0 16-2 28-12 36H2l-9-7c30 4 52-2 61-29z" fill="#f3ac32" />
  <path d="M-3 12v14" stroke="#fff0b8" stroke-width="4.5" />
  <g fill="none" stroke={INK} stroke-width="4">
    <path d={GLOVE} />
    <path d="M10 37v14m17-10v12m15-5v9m-52 0v7" />
    <path d={CUFF} fill={BLUE[0]} />
  </g>
</g>
