<!-- The playable board. It fills the nearest positioned ancestor, and knows no rules. -->
<script lang="ts" module>
  /** A game that comes back into view is zoomed as it was left. */
  const zooms = new WeakMap<Drawing, Zoom>();
</script>

<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { cubicInOut } from 'svelte/easing';
  import { Tween } from 'svelte/motion';
  import type { Colour, Line, Move } from '../backend';
  import type { Player } from '../core/players';
  import { IS_LINUX } from '../core/platform';
  import { sizeText, t } from '../text';
  import Bounds from './Bounds.svelte';
  import { Camera, LEGIBLE, MARGIN, type Zoom } from './camera.svelte';
  import Coins from './Coins.svelte';
  import type { Drawing } from './drawing.svelte';
  import Flourish from './Flourish.svelte';
  import { distance, middle, type Point } from './geometry';
  import { gestures } from './gestures';
  import { boardKey } from './keys';
  import type { BoardParts } from './parts';
  import { Pen } from './pen.svelte';
  import PenMarks from './PenMarks.svelte';
  import Pieces from './Pieces.svelte';
  import Refusal from './Refusal.svelte';
  import ZoomControls from './ZoomControls.svelte';

  interface Props {
    /** Another size of board needs another Board. */
    drawing: Drawing;
    players: Player[];
    /** Of the frame and the preview. */
    colour: Colour | undefined;
    playable: boolean;
    /** Shows the position as strings and coins. */
    coins: boolean;
    /** Lines waver a little, as a pencil or chalk draws them. */
    byHand: boolean;
    /** Nothing is animated. */
    still: boolean;
    /** The page uses the arrow keys to step through moves, so the board leaves them alone. */
    stepsOnArrows?: boolean;
    /** Places that are being pointed out. A big board moves to show one of them. */
    pointedOut?: Point[];
    /** Resolves to false if the line is refused. */
    onpick: (line: Line) => Promise<boolean>;
    onrefused: () => void;
    /** A move has just been added to the drawing. */
    onmove: (move: Move) => void;
    /** Marks to draw on the board, in its coordinates. */
    children?: Snippet;
    /** The same, over its dots. */
    over?: Snippet;
    /** Drawn over everything, while the board is large enough to read. */
    labels: Snippet<[BoardParts]>;
    /** On the paper, under the grid. */
    footer: Snippet<[BoardParts]>;
    /** The footer shows something, and needs room. */
    hasFooter: boolean;
  }

  const {
    drawing,
    players,
    colour,
    playable,
    coins,
    byHand,
    still,
    stepsOnArrows,
    pointedOut = [],
    onpick,
    onrefused,
    onmove,
    children,
    over,
    labels,
    footer,
    hasFooter,
  }: Props = $props();

  const TURN_MS = 700;

  const size = untrack(() => drawing.size);
  const camera = untrack(() => new Camera(size, zooms.get(drawing)));
  const pen = new Pen(size, {
    choose,
    isPlayable: () => playable,
    inView: (dot) => camera.nearestInView(dot),
  });

  let board = $state<SVGSVGElement>();
  let room = $state<DOMRectReadOnly>();
  let refused = $state.raw<Line | null>(null);

  const big = $derived(room !== undefined && Camera.needsZoom(size, room.width, room.height));
  const parts = $derived({ board, camera, pen, choose });
  const view = $derived(camera.view);
  const plain = $derived(camera.scale < LEGIBLE);
  const detailed = $derived(
    plain
      ? []
      : drawing.tiles.filter(
          ({ from, to }) =>
            to.x + 1 > view.x &&
            to.y + 1 > view.y &&
            from.x - 1 < view.x + view.width &&
            from.y - 1 < view.y + view.height,
        ),
  );

  /** A share of the grid, but bolder and in whole pixels where that would vanish or shimmer. */
  function thickness(share: number, upToPixels: number): string {
    const bold = Math.min(Math.ceil(camera.scale * (share + 0.1)), upToPixels);
    return `${Math.max(share, bold / camera.scale)}px`;
  }

  const turning = Tween.of(() => Number(coins), {
    easing: cubicInOut,
    duration: () => (still || big ? 0 : TURN_MS),
  });

  /** Out of the document a board has no size, and keeps its last. */
  function measure(rect: DOMRectReadOnly): void {
    if (rect.width > 0) room = rect;
  }

  async function choose(line: Line): Promise<boolean> {
    if (await onpick(line)) return true;
    refused = line;
    onrefused();
    return false;
  }

  $effect(() => {
    if (room && !big) camera.fit();
  });

  $effect(() => void zooms.set(drawing, camera.zoomed));

  $effect(() => {
    const places = pointedOut;
    untrack(() => big && camera.lookAt(places));
  });

  $effect(() => {
    void drawing.count;
    const { fresh } = drawing;
    untrack(() => {
      pen.boardChanged(!fresh);
      if (fresh) onmove(fresh);
      // The computer may have moved anywhere on a zoomed board.
      const place = fresh && middle(fresh.line);
      if (place && distance(place, camera.nearestInView(place)) > 1) camera.reveal(place);
    });
  });
</script>

<svelte:window
  onkeydown={(event) =>
    board && boardKey(event, board, stepsOnArrows ? null : pen, big ? camera : null)}
/>

<div class="room" bind:contentRect={null, measure}>
  <div
    class={['card', { big, filled: big || hasFooter }]}
    style:--aspect={(size.columns + 2 * MARGIN) / (size.rows + 2 * MARGIN)}
  >
    <div data-colour={big ? 'none' : (colour ?? 'none')}>
      <div class="frame under"></div>
      <div class="frame"></div>
    </div>
    <div class="paper">
      <div
        class="window"
        bind:clientWidth={null, (width) => (camera.width = width || camera.width)}
        bind:clientHeight={null, (height) => (camera.height = height || camera.height)}
        {@attach gestures(pen, camera, () => big)}
      >
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <svg
          id="board"
          bind:this={board}
          role="application"
          tabindex="0"
          aria-label={t('board.label', { size: sizeText(size), alt: IS_LINUX ? 'Alt+' : '' })}
          aria-describedby="turn-note note"
          data-moves={drawing.count}
          viewBox="{view.x} {view.y} {view.width} {view.height}"
          style:--line-width={thickness(0.1, 3)}
          style:--dot-size={thickness(0.19, 6)}
          style:--coins={turning.current}
          onfocus={() => board?.matches(':focus-visible') && pen.showCursor()}
          onblur={() => (pen.cursor = null)}
        >
          <Pieces {drawing} {players} {detailed} {plain} {byHand}>
            <g class="passing">
              <Bounds from={{ x: 0, y: 0 }} to={{ x: size.columns, y: size.rows }} />
              {#if turning.current > 0}<Coins {drawing} share={turning.current} />{/if}
              {@render children?.()}
              {#key drawing.fresh}
                {#if drawing.fresh && !plain && !coins}
                  <Flourish move={drawing.fresh} colour={players[drawing.fresh.player]?.colour} />
                {/if}
              {/key}
              {#key refused}
                {#if refused}<Refusal line={refused} />{/if}
              {/key}
              {#if playable}<PenMarks {pen} {drawing} {colour} {coins} />{/if}
            </g>
          </Pieces>
          {#if !plain}{@render labels(parts)}{/if}
          {@render over?.()}
        </svg>
      </div>
      <div>{@render footer(parts)}</div>
      {#if big}<ZoomControls {camera} />{/if}
    </div>
  </div>
</div>

<style>
  .room {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    container: room / size;
  }

  .card {
    --rim: clamp(0.3rem, 1.5cqmin, 0.7rem);
    --corner: min(var(--radius-large), 7cqmin);
    position: relative;
    box-sizing: content-box;
    width: min(100cqw - 2 * var(--rim), (100cqh - 2 * var(--rim)) * var(--aspect));
    height: min(100cqh - 2 * var(--rim), (100cqw - 2 * var(--rim)) / var(--aspect));
    padding: var(--rim);
  }

  .card.big {
    --rim: 0.25rem;
  }

  /* With controls on it, the card can't keep the grid's shape. */
  .card.filled {
    width: calc(100cqw - 2 * var(--rim));
    height: calc(100cqh - 2 * var(--rim));
  }

  .frame {
    position: absolute;
    inset: 0;
    border-radius: var(--corner);
    background: var(--player);
  }

  /* The frame's thickness. As a box shadow it would triple the cost of painting the board. */
  .frame.under {
    inset: 50% 0 -0.25rem;
    background: color-mix(in srgb, var(--player) 68%, black);
  }

  .paper {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    border-radius: calc(var(--corner) - var(--rim));
    background: var(--paper) var(--paper-texture);
  }

  .window {
    position: relative;
    flex: 1;
  }

  .big .window {
    margin: 0.4rem 0.4rem 0;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    outline: none;
    touch-action: none;
  }

  /* Lines are picked by arithmetic, so the web view need not test every path under the pointer. */
  svg > :global(*) {
    pointer-events: none;
  }

  .passing {
    fill: none;
    stroke-linecap: round;
  }
</style>
