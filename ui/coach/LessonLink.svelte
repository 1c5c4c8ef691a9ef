<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { screen } from '../core/screen.svelte';
  import { t } from '../text';
  import { lessonText } from './wording';

  const { lesson }: { lesson: string } = $props();
  const label = $derived(t('review.lesson', { title: lessonText(lesson, 'title') }));
</script>

<button
  class="button primary"
  title={label}
  onclick={() => screen.visit({ name: 'lesson', id: lesson, step: 0 })}
>
  <GraduationCap /><span class="ellipsis">{label}</span>
</button>

<style>
  /* Beside other buttons in a narrow note, there is room only for the icon. */
  @container note (max-width: 19em) {
    button:nth-child(3) span,
    :global(:root:not([data-layout='roomy'])) button:not(:only-child) span {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
    }
  }
</style>
