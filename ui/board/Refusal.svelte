<!-- A taken line shakes its head. -->
<script lang="ts">
  import type { Line } from '../backend';
  import { linePath } from './geometry';

  const { line }: { line: Line } = $props();
</script>

<path
  class="refused"
  d={linePath(line)}
  style:--sway={line.direction === 'across' ? '0, 0.06px' : '0.06px, 0'}
  style:--sway-back={line.direction === 'across' ? '0, -0.06px' : '-0.06px, 0'}
/>

<style>
  .refused {
    opacity: 0;
    stroke: var(--ink);
    stroke-width: calc(var(--line-width) * 1.4);
    animation: shake calc(var(--gentle) * 2) ease-in-out;
  }

  @keyframes shake {
    15%,
    55% {
      opacity: 0.6;
      transform: translate(var(--sway));
    }
    35%,
    75% {
      opacity: 0.6;
      transform: translate(var(--sway-back));
    }
  }
</style>
