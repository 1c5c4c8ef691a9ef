<script lang="ts">
  import Footprints from '@lucide/svelte/icons/footprints';
  import { screen, type WhyQuestion } from '../core/screen.svelte';
  import { t } from '../text';

  interface Props {
    question: () => WhyQuestion;
    label?: string;
    disabled?: boolean;
  }

  const { question, label, disabled }: Props = $props();
</script>

<button
  class="button"
  {disabled}
  onclick={() => screen.visit({ name: 'why', question: question() })}
>
  <Footprints />{label ?? t('why.button')}
</button>
