<script lang="ts">
  import { t } from '../text';
  import type { Hints } from './hints.svelte';
  import Note from './Note.svelte';
  import { wordHint } from './wording';

  const { hints, other, steady }: { hints: Hints; other: string; steady?: boolean } = $props();
</script>

{#if hints.hint}
  <Note
    text={wordHint(hints.hint, other)}
    proved={hints.hint.proved}
    {steady}
    onclose={hints.clear}
  >
    <button class="button" disabled={hints.showsLine} onclick={hints.next}>
      {t('coach.showLine')}
    </button>
  </Note>
{:else if hints.thinking}
  <Note text={t('coach.thinking')} {steady} onclose={hints.clear} />
{/if}
