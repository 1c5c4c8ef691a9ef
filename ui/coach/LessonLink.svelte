<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { screen } from '../core/screen.svelte';
  import { t } from '../text';
  import { lessonText } from './wording';

  const { lesson }: { lesson: string } = $props();
</script>

<button
  class="button primary"
  onclick={() => screen.visit({ name: 'lesson', id: lesson, step: 0 })}
>
  <GraduationCap /><span class="ellipsis">
    {t('review.lesson', { title: lessonText(lesson, 'title') })}
  </span>
</button>
