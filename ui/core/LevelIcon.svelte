<script lang="ts">
  import Bird from '@lucide/svelte/icons/bird';
  import Cat from '@lucide/svelte/icons/cat';
  import Rabbit from '@lucide/svelte/icons/rabbit';
  import Snail from '@lucide/svelte/icons/snail';
  import Turtle from '@lucide/svelte/icons/turtle';
  import type { Level } from '../backend';

  const { level }: { level: Level } = $props();

  const ICONS = { beginner: Snail, casual: Rabbit, careful: Turtle, strong: Cat, expert: Bird };
  const Icon = $derived(ICONS[level]);
</script>

<Icon />
