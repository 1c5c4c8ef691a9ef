<!-- What the coach has to say during a game: a warning, a hint, or nothing. -->
<script lang="ts">
  import type { Line } from '../backend';
  import type { GameCoach } from '../coach/gameCoach.svelte';
  import HintNote from '../coach/HintNote.svelte';
  import Note from '../coach/Note.svelte';
  import { wordHint } from '../coach/wording';
  import { t } from '../text';

  interface Props {
    coach: GameCoach;
    /** The opponent's name. */
    other: string;
    onpick: (line: Line) => unknown;
  }

  const { coach, other, onpick }: Props = $props();
</script>

<div class={['gives', { silent: !coach.isSpeaking }]} aria-live="polite">
  {#if coach.warning}
    {const { line, boxes } = $derived(coach.warning)}
    <Note
      tone="bad"
      text={t('coach.warning', { count: boxes })}
      detail={coach.hints.hint ? wordHint(coach.hints.hint, other) : undefined}
      onclose={() => (coach.warning = null)}
    >
      <button class="button" onclick={() => onpick(line)}>{t('coach.drawAnyway')}</button>
    </Note>
  {:else}
    <HintNote hints={coach.hints} {other} scene={() => coach.scene} />
  {/if}
</div>

<style>
  /* A live region must be there before it speaks. */
  .silent {
    --least: 0;
    margin-top: calc(-1 * var(--panel-gap));
  }
</style>
