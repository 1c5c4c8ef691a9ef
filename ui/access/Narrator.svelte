<!-- Tells a screen reader what happens on a board, and answers the keys that describe it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Drawing } from '../board/drawing.svelte';
  import type { Pen } from '../board/pen.svelte';
  import type { Player } from '../core/players';
  import { t } from '../text';
  import { describeBoard, describeBox, describeDot, describeMoves, dotName } from './describing';

  const { drawing, players, pen }: { drawing: Drawing; players: Player[]; pen: Pen } = $props();

  /** Lines that come closer together than this are told in one sentence. */
  const GATHER_MS = 250;

  // Boxed, so that saying the same thing twice is still a change.
  let said = $state.raw({ text: '' });
  let told = untrack(() => drawing.count);

  export function describe(what: 'box' | 'board'): void {
    said = {
      text:
        what === 'board'
          ? describeBoard(drawing, players)
          : describeBox(pen.cursor ?? { x: 0, y: 0 }, drawing, players),
    };
  }

  $effect(() => {
    const { cursor, held } = pen;
    if (!cursor) return;
    const holding = held && dotName(held) === dotName(cursor);
    said = {
      text: untrack(() =>
        holding ? t('say.held', { dot: dotName(held) }) : describeDot(cursor, drawing),
      ),
    };
  });

  $effect(() => {
    const { count } = drawing;
    if (count === told) return;
    const timer = setTimeout(() => {
      said = {
        text:
          count > told
            ? describeMoves(drawing.moves.slice(told), players)
            : t('say.backTo', { count }),
      };
      told = count;
    }, GATHER_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class="unseen narrator" aria-live="polite">
  {#key said}<p>{said.text}</p>{/key}
</div>
