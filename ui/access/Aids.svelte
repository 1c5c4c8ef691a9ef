<!-- Playing a board by ear and by typing: its keys, its narrator and its field for lines. -->
<script lang="ts">
  import type { Line } from '../backend';
  import type { Drawing } from '../board/drawing.svelte';
  import type { Pen } from '../board/pen.svelte';
  import type { Player } from '../core/players';
  import { t } from '../text';
  import Narrator from './Narrator.svelte';
  import TypedMove from './TypedMove.svelte';

  interface Props {
    board: SVGSVGElement | undefined;
    drawing: Drawing;
    players: Player[];
    pen: Pen;
    playable: boolean;
    typing: boolean;
    choose: (line: Line) => Promise<boolean>;
  }

  let { board, drawing, players, pen, playable, choose, typing = $bindable() }: Props = $props();

  let narrator = $state<ReturnType<typeof Narrator>>();

  async function chooseTyped(line: Line): Promise<string | null> {
    if (!playable) return t('typed.notNow');
    const taken = drawing.has(line);
    return !(await choose(line)) && taken ? t('turn.lineTaken') : null;
  }

  /**
   * By the key's place, so that it is the same on every keyboard layout. Alt may be held, which
   * takes the key past Orca's own uses of letters.
   */
  function onkeydown({ target, code, ctrlKey, metaKey }: KeyboardEvent): void {
    if (target !== board || ctrlKey || metaKey) return;
    if (code === 'KeyD') narrator?.describe('box');
    if (code === 'KeyB') narrator?.describe('board');
    // After this key press, so that its letter is not typed.
    if (code === 'KeyT') setTimeout(() => (typing = true));
  }

  function stopTyping(): void {
    typing = false;
    board?.focus();
  }
</script>

<svelte:window {onkeydown} />

{#if typing}<TypedMove size={drawing.size} online={chooseTyped} onclose={stopTyping} />{/if}
<Narrator bind:this={narrator} {drawing} {players} {pen} />
