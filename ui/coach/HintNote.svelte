<script lang="ts">
  import Pointer from '@lucide/svelte/icons/pointer';
  import { describeMarks } from '../access/describing';
  import { t } from '../text';
  import type { Hints } from './hints.svelte';
  import Note from './Note.svelte';
  import { wordHint } from './wording';

  interface Props {
    hints: Hints;
    /** The opponent's name. */
    other: string;
    /** In a lesson or a puzzle, where a hint always meets the goal and so is no guess. */
    inExercise?: boolean;
  }

  const { hints, other, inExercise }: Props = $props();
</script>

{#if hints.hint}
  <Note
    text={wordHint(hints.hint, other)}
    marks={describeMarks(hints.hint.boxes, hints.showsLine ? [hints.hint.line] : [])}
    proved={inExercise ? undefined : hints.hint.proved}
    steady={inExercise}
    onclose={hints.clear}
  >
    <button class="button" disabled={hints.showsLine} onclick={hints.next}>
      <Pointer />{t('coach.showLine')}
    </button>
  </Note>
{:else if hints.thinking}
  <Note text={t('coach.thinking')} steady={inExercise} onclose={hints.clear} />
{/if}
