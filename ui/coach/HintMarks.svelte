<script lang="ts">
  import BoxMarks from './BoxMarks.svelte';
  import type { Hints } from './hints.svelte';
  import LineMarks from './LineMarks.svelte';
  import { hintMarks } from './marks';

  const { hints }: { hints: Hints } = $props();
</script>

{#if hints.hint}
  <BoxMarks {...hintMarks(hints.hint)} />
  {#if hints.showsLine}<LineMarks tone="good" lines={[hints.hint.line]} />{/if}
{/if}
