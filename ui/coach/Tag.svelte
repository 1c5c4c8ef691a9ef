<!-- A number on the board, on a small plate. -->
<script lang="ts">
  import type { Point } from '../board/geometry';

  interface Props {
    at: Point;
    text: string;
    tone?: 'plain' | 'good' | 'bad' | 'strong' | 'faint';
    /** Its height, in hundredths of a box. */
    size?: number;
  }

  const { at, text, tone = 'plain', size = 30 }: Props = $props();
  const width = $derived(Math.max(100, 34 + 40 * text.length));
</script>

<g class="tag {tone}" transform="translate({at.x} {at.y}) scale({size / 10000})">
  <rect x={-width / 2} y="-50" {width} height="100" rx="50" />
  <text y="24">{text}</text>
</g>

<style>
  .tag {
    --plate: var(--paper);
    --figure: var(--ink);
  }

  .good {
    --plate: var(--mark-good);
    --figure: var(--paper);
  }

  .bad {
    --figure: var(--mark-bad);
  }

  .strong {
    --plate: var(--accent);
    --figure: var(--on-accent);
  }

  .faint {
    --figure: var(--ink-soft);
  }

  rect {
    fill: var(--plate);
    stroke: var(--edge);
    stroke-width: 6;
  }

  :is(.good, .strong) rect {
    stroke: none;
  }

  text {
    fill: var(--figure);
    font-size: 68px;
    font-weight: 800;
    text-anchor: middle;
  }
</style>
