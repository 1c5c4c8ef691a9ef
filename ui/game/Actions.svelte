<!-- The few large buttons beside the board. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Plus from '@lucide/svelte/icons/plus';
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Repeat from '@lucide/svelte/icons/repeat';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import History from '@lucide/svelte/icons/history';
  import { screen } from '../app/screen.svelte';
  import { settings } from '../app/settings.svelte';
  import { playComputer } from '../computer/actions';
  import ActionBar from '../controls/ActionBar.svelte';
  import ActionButton from '../controls/ActionButton.svelte';
  import { t } from '../text';
  import { redo, rematch, takeBack } from './actions';
  import type { Game } from './game.svelte';

  const { game }: { game: Game } = $props();
  const { canUndo, canRedo, takeBacks, unfinished } = $derived(game.shown);
  const isOver = $derived(game.shown.turn === null);
</script>

<ActionBar>
  {#if isOver}
    <ActionButton icon={Repeat} label={t('action.rematch')} primary wide onclick={rematch} />
  {/if}
  <ActionButton
    icon={Undo2}
    label={t('action.takeBack')}
    disabled={!canUndo}
    onclick={() => takeBack(game)}
  />
  {#if takeBacks || canRedo}
    <ActionButton
      icon={Redo2}
      label={t('action.redo')}
      disabled={!canRedo}
      onclick={() => redo(game)}
    />
  {/if}
  {#if game.people === game.players.length}
    <ActionButton
      icon={Bot}
      label={t('computer.play')}
      short={t('computer.playShort')}
      wide
      onclick={() => playComputer(game, settings.opponent)}
    />
  {:else}
    <ActionButton
      icon={Bot}
      label={t('computer.change')}
      short={t('computer.changeShort')}
      wide
      onclick={() => screen.open('opponents')}
    />
  {/if}
  <ActionButton
    icon={Plus}
    label={t('action.newGame')}
    primary={!isOver}
    onclick={() => screen.open('newGame')}
  />
  {#if unfinished > 0}
    <ActionButton
      icon={History}
      label={t('action.continue')}
      count={unfinished}
      onclick={() => screen.open('continue')}
    />
  {/if}
</ActionBar>
