<!-- Boxes that the coach is speaking of. Each mark has one colour, one sign and one meaning. -->
<script lang="ts">
  import type { Mark, Square } from '../backend';
  import { boxPath } from '../board/geometry';

  const { mark, boxes }: { mark: Mark; boxes: Square[] } = $props();

  /** Each is drawn from its middle: a tick, a parcel and a cross. */
  const SIGNS: Record<Mark, string> = {
    look: '',
    take: 'm-.09 0l.06 .07l.12-.15',
    give: 'm-.09-.04h.18v.14h-.18zm.09 .14v-.14l-.05-.06m.05 .06l.05-.06',
    avoid: 'm-.075-.075l.15 .15m0-.15l-.15 .15',
  };

  const sign = ({ column, row }: Square): string => `M${column}.31 ${row}.31${SIGNS[mark]}`;
</script>

{#if boxes.length > 0}
  <g class="highlight {mark}">
    <path class="box" d={boxes.map(boxPath).join('')} />
    {#if SIGNS[mark]}<path class="sign" d={boxes.map(sign).join('')} />{/if}
  </g>
{/if}

<style>
  g {
    --tone: var(--mark-note);
    stroke: var(--tone);
  }

  .take {
    --tone: var(--mark-good);
  }

  .give {
    --tone: var(--mark-loop);
  }

  .avoid {
    --tone: var(--mark-bad);
  }

  .box {
    fill: var(--tone);
    fill-opacity: 0.22;
    stroke-width: calc(var(--line-width) * 0.3);
  }

  .sign {
    stroke-linejoin: round;
    stroke-width: 0.035px;
  }
</style>
