<!-- The board as pages show it: in the chosen look, with its sounds, its narrator and typing. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Move } from '../backend';
  import Board from '../board/Board.svelte';
  import { inView } from '../core/inView';
  import { settings } from '../core/settings.svelte';
  import { play } from '../sound/sounds';
  import Aids from './Aids.svelte';
  import Coordinates from './Coordinates.svelte';

  type Supplied = 'byHand' | 'still' | 'onmove' | 'onrefused' | 'labels' | 'footer' | 'hasFooter';

  interface Props extends Omit<ComponentProps<typeof Board>, Supplied> {
    /** They are always shown, and not only to someone who types or uses the keys. */
    coordinates?: boolean;
  }

  const { coordinates, ...props }: Props = $props();
  const { drawing, players, playable } = $derived(props);

  const isInView = inView();
  let typing = $state(false);

  function onmove({ boxes, player }: Move): void {
    if (!isInView()) return;
    if (boxes.length === 0) play('line');
    else play(players[player]?.computer ? 'theirBox' : 'box');
  }
</script>

<Board
  {...props}
  byHand={settings.isHandDrawn}
  still={settings.isStill}
  hasFooter={typing}
  {onmove}
  onrefused={() => play('refused')}
>
  {#snippet labels({ camera, pen })}
    {#if coordinates || settings.now.showCoordinates || typing || pen.cursor}<Coordinates
        size={drawing.size}
        {camera}
      />{/if}
  {/snippet}
  {#snippet footer({ board, pen, choose })}
    <Aids {board} {drawing} {players} {pen} {playable} {choose} bind:typing />
  {/snippet}
</Board>
