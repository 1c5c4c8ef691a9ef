<!-- A flat shape, lit from the upper left. -->
<script lang="ts">
  import type { Tones } from './palette';

  let { d, tones, depth = 5 }: { d: string; tones: Tones; depth?: number } = $props();
  const id = $props.id();
</script>

<clipPath {id}><path {d} /></clipPath>
<path {d} fill={tones[1]} stroke={tones[1]} stroke-width="2" />
<g clip-path="url(#{id})">
  <path {d} fill={tones[0]} transform="translate({-depth / 2} {-depth})" />
</g>
