<script lang="ts">
  import Pointer from '@lucide/svelte/icons/pointer';
  import { describeMarks } from '../access/describing';
  import type { Idea } from '../backend';
  import type { Scene } from '../core/screen.svelte';
  import { t } from '../text';
  import type { Hints } from './hints.svelte';
  import { hintMarks } from './marks';
  import Note from './Note.svelte';
  import WhyButton from './WhyButton.svelte';
  import { wordHint } from './wording';

  interface Props {
    hints: Hints;
    /** The opponent's name. */
    other: string;
    /** In a lesson or a puzzle, where a hint always meets the goal and so is no guess. */
    inExercise?: boolean;
    steady?: boolean;
    /** The position, if the hint may be explained on a board. */
    scene?: () => Scene;
  }

  /** These say all that there is to say. */
  const PLAIN: Idea['kind'][] = ['takeBoxes', 'safeLine', 'mustTake'];

  const { hints, other, inExercise, steady, scene }: Props = $props();
</script>

{#if hints.hint}
  {const hint = $derived(hints.hint)}
  <Note
    text={wordHint(hint, other)}
    marks={describeMarks(hintMarks(hint).boxes, hints.showsLine ? [hint.line] : [])}
    proved={inExercise ? undefined : hint.proved}
    {steady}
    onclose={hints.clear}
  >
    <button class="button" disabled={hints.showsLine} onclick={hints.next}>
      <Pointer />{t('coach.showLine')}
    </button>
    {#if scene && hint.proved && !PLAIN.includes(hint.idea.kind)}
      <WhyButton
        question={() => ({
          ...scene(),
          better: hint.line,
          intro: () => wordHint(hint, other),
          namesCount: 'parity' in hint.idea,
          marked: hintMarks({ ...hint, near: [] }),
        })}
      />
    {/if}
  </Note>
{:else if hints.thinking}
  <Note text={t('coach.thinking')} {steady} onclose={hints.clear} />
{/if}
