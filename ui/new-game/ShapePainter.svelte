<!-- A board of one's own, made by tapping or sweeping over boxes. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Eraser from '@lucide/svelte/icons/eraser';
  import { untrack } from 'svelte';
  import { dotName } from '../access/describing';
  import type { Size } from '../backend';
  import { ARROWS } from '../board/keys';
  import { dotsBetween, hasBox } from '../board/shape';
  import Sheet from '../controls/Sheet.svelte';
  import { t } from '../text';

  interface Props {
    /** The board to start from, if it is a shape that fits. */
    from: Size | null;
    onkeep: (painted: Size) => unknown;
    onclose: () => void;
  }

  const { from, onkeep, onclose }: Props = $props();

  const [COLUMNS, ROWS] = [9, 8];
  const CELLS = dotsBetween({ x: 0, y: 0 }, { x: COLUMNS - 1, y: ROWS - 1 });

  let painted = $state(untrack(() => CELLS.map(({ x, y }) => isInFirstShape(x, y))));
  let focused = $state(0);
  let grid: HTMLElement;
  /** What the pointer that is down paints with. */
  let brush: boolean | null = null;
  const count = $derived(painted.filter(Boolean).length);

  function isInFirstShape(x: number, y: number): boolean {
    if (!from?.shape || from.columns > COLUMNS || from.rows > ROWS) return false;
    const [left, top] = [(COLUMNS - from.columns) >> 1, (ROWS - from.rows) >> 1];
    return hasBox(from, { column: x - left, row: y - top });
  }

  function sweep({ type, clientX, clientY, buttons }: PointerEvent): void {
    const index = [...grid.children].indexOf(
      document.elementFromPoint(clientX, clientY) as Element,
    );
    if (type === 'pointerdown') brush = index < 0 ? null : !painted[index];
    if (buttons === 1 && brush !== null && index >= 0) painted[index] = brush;
  }

  function onkeydown(event: KeyboardEvent): void {
    const [step, cell] = [ARROWS[event.key], CELLS[focused]];
    if (!step || !cell) return;
    event.preventDefault();
    const next = CELLS.findIndex(({ x, y }) => x === cell.x + step.x && y === cell.y + step.y);
    (grid.children[next] as HTMLElement | undefined)?.focus();
  }

  function keep(): void {
    const text = painted.map((isBox) => (isBox ? '#' : '.')).join('');
    const shape = Array.from({ length: ROWS }, (_, row) =>
      text.slice(row * COLUMNS, (row + 1) * COLUMNS),
    );
    onkeep({ columns: COLUMNS, rows: ROWS, shape });
  }
</script>

<Sheet title={t('shape.paint')} width="32rem" {onclose}>
  <div
    class="canvas"
    role="group"
    aria-label={t('shape.paintHow')}
    data-colour="blue"
    style:--columns={COLUMNS}
    bind:this={grid}
    onpointerdown={sweep}
    onpointermove={sweep}
  >
    {#each CELLS as cell, index (index)}
      <!-- A pointer has painted it on its way down, and a key's click has no detail. -->
      <button
        type="button"
        aria-label={dotName(cell)}
        aria-pressed={painted[index]}
        tabindex={index === focused ? 0 : -1}
        onfocus={() => (focused = index)}
        onclick={({ detail }) => detail === 0 && (painted[index] = !painted[index])}
        {onkeydown}
      ></button>
    {/each}
  </div>
  {#snippet footer()}
    <small class="soft" aria-live="polite">
      {count > 0 ? t('score.boxes', { count }) : t('shape.paintHow')}
    </small>
    <button
      type="button"
      class="button erase"
      aria-label={t('shape.clear')}
      title={t('shape.clear')}
      disabled={count === 0}
      onclick={() => (painted = CELLS.map(() => false))}
    >
      <Eraser />
    </button>
    <button type="button" class="button primary" disabled={count === 0} onclick={keep}>
      <Check />{t('shape.keep')}
    </button>
  {/snippet}
</Sheet>

<style>
  .canvas {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.16rem;
    width: min(100%, max(100vh - 12rem, 15rem) * 9 / 8);
    margin: auto;
    direction: ltr;
    touch-action: none;
  }

  .canvas button {
    aspect-ratio: 1;
    border: 1px dashed var(--edge-strong);
    border-radius: 18%;
    background: var(--sunken);
  }

  .canvas [aria-pressed='true'] {
    border-color: transparent;
    background: var(--player);
    animation: pop var(--quick);
  }

  small {
    flex: 1;
  }

  button.erase.button {
    min-width: var(--target);
  }
</style>
