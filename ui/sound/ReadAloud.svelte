<!-- Says its text whenever that changes or comes back into view, if Read to me is on. -->
<script lang="ts">
  import { inView } from '../core/inView';
  import { reading } from './reading.svelte';

  const props: { text: string } = $props();
  const text = $derived(props.text.trim());
  const isInView = inView();

  $effect(() => {
    if (reading.isWanted && isInView() && text) reading.say(text);
  });
</script>
