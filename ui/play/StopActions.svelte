<!-- After a game of the journey. The way on is the last and largest button, as at every other stop. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import Plus from '@lucide/svelte/icons/plus';
  import Repeat from '@lucide/svelte/icons/repeat';
  import ActionButton from '../controls/ActionButton.svelte';
  import ActionRow from '../controls/ActionRow.svelte';
  import { screen } from '../core/screen.svelte';
  import { rematch } from '../game/actions';
  import type { Game } from '../game/game.svelte';
  import { rematchLabel } from '../game/wording';
  import { showJourney } from '../learn/bookmark.svelte';
  import { review } from '../review/actions';
  import { t } from '../text';
  import AnimalIcon from './AnimalIcon.svelte';
  import JourneyIcon from './JourneyIcon.svelte';

  const { game }: { game: Game } = $props();
</script>

<ActionRow>
  <ActionButton icon={ChartColumn} label={t('review.title')} onclick={() => review(game.id)} />
  <ActionButton
    icon={AnimalIcon}
    label={t('computer.change')}
    short={t('computer.changeShort')}
    iconOnly
    onclick={() => screen.open('opponents')}
  />
  <ActionButton
    icon={JourneyIcon}
    label={t('learn.title')}
    short={t('learn.title')}
    iconOnly
    onclick={() => screen.visit({ name: 'learn' })}
  />
  <ActionButton
    icon={Plus}
    label={t('action.newGame')}
    short={t('action.newGame')}
    iconOnly
    onclick={() => screen.open('newGame')}
  />
</ActionRow>
<ActionRow>
  {#if game.shown.stop?.reward}
    <ActionButton icon={ArrowRight} label={t('learn.next')} primary beckons onclick={showJourney} />
  {:else}
    <ActionButton
      icon={Repeat}
      label={rematchLabel(game.shown)}
      primary
      beckons
      onclick={() => rematch(game)}
    />
  {/if}
</ActionRow>
