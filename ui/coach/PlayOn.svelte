<!-- Starts a new game from the position on show. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { commands, type Seat } from '../backend';
  import ActionButton from '../controls/ActionButton.svelte';
  import { screen } from '../core/screen.svelte';
  import { t } from '../text';
  import type { Timeline } from './timeline.svelte';

  interface Props {
    timeline: Timeline;
    seats: Seat[];
    iconOnly?: boolean;
  }

  const { timeline, seats, iconOnly }: Props = $props();

  async function playOn(): Promise<void> {
    const { boxes, starter, variant, lines } = timeline.sketch();
    const outcome = await commands.playOn({ boxes, starter, variant, players: seats }, lines);
    if (screen.accept(outcome)) screen.showGame();
  }
</script>

<ActionButton
  icon={Play}
  label={t('step.playOn')}
  tip={t('step.playOnTip')}
  {iconOnly}
  disabled={timeline.turn === null}
  onclick={playOn}
/>
