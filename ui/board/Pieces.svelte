<!-- A drawing's boxes, lines, dots and marks, in that order from the bottom up. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isWide, type Player } from '../core/players';
  import Bounds from './Bounds.svelte';
  import type { Drawing, Tile } from './drawing.svelte';
  import { boxPath, dotsPath, linePath, plainBoxPath, wobblyPath } from './geometry';

  interface Props {
    drawing: Drawing;
    players: Player[];
    /** The tiles that get initials and fine detail. */
    detailed: Tile[];
    /** Square shapes, for a board shown so small that curves would cost time and go unseen. */
    plain: boolean;
    /** Lines waver a little, as a pencil or chalk draws them. */
    byHand?: boolean;
    /** Drawn over the lines and under the dots. */
    children?: Snippet;
  }

  const { drawing, players, detailed, plain, byHand, children }: Props = $props();
  const wide = $derived(players.map(({ mark }) => isWide(mark)));
  const stroke = $derived(byHand && !plain ? wobblyPath : linePath);

  function pathOf<T extends { player: number }>(
    items: T[],
    seat: number,
    path: (item: T) => string,
  ): string {
    return items.reduce((all, item) => (item.player === seat ? all + path(item) : all), '');
  }

  function floor(tile: Tile): string {
    return drawing
      .boxesOf(tile)
      .map(({ column, row }) => `M${column} ${row}h1v1h-1z`)
      .join('');
  }

  function guides(tile: Tile): string {
    if (drawing.size.shape) return drawing.linesOf(tile).map(linePath).join('');
    const { from, to } = tile;
    const right = Math.min(to.x + 1, drawing.size.columns);
    const bottom = Math.min(to.y + 1, drawing.size.rows);
    let path = '';
    for (let y = from.y; y <= to.y; y++) path += `M${from.x} ${y}H${right}`;
    for (let x = from.x; x <= to.x; x++) path += `M${x} ${from.y}V${bottom}`;
    return path;
  }

  function lastTurn(tile: Tile): string {
    return tile.lines.reduce(
      (all, line) => (line.index >= tile.markedFrom ? all + linePath(line) : all),
      '',
    );
  }
</script>

<g class={['pieces', { plain, shaped: drawing.size.shape }]} aria-hidden="true">
  {#if drawing.size.shape}
    <g class="floor">
      {#each drawing.tiles as tile (tile)}<path d={floor(tile)} />{/each}
    </g>
  {/if}
  <g class="guides">
    {#each detailed as tile (tile)}<path d={guides(tile)} />{/each}
  </g>
  {#each players as { colour }, seat (seat)}
    <g class="boxes" data-colour={colour}>
      {#each drawing.tiles as tile (tile)}<path
          d={pathOf(tile.boxes, seat, plain ? plainBoxPath : boxPath)}
        />{/each}
    </g>
  {/each}
  <g class="last-turn">
    {#each drawing.tiles as tile (tile)}
      {#if tile.markedFrom < Infinity}
        <path d={lastTurn(tile)} data-colour={players[drawing.last?.player ?? 0]?.colour} />
      {/if}
    {/each}
  </g>
  <g class="lines given">
    {#each drawing.tiles.filter(({ given }) => given.length > 0) as tile (tile)}
      <path d={tile.given.map(stroke).join('')} />
    {/each}
  </g>
  {#each players as { colour }, seat (seat)}
    <g class="lines" data-colour={colour}>
      {#each drawing.tiles as tile (tile)}<path d={pathOf(tile.lines, seat, stroke)} />{/each}
    </g>
  {/each}
  <!-- Text is laid out large and scaled down, since web views round a tiny font's size. -->
  <g class="marks" transform="scale(0.01)">
    {#each detailed as tile (tile)}
      <g>
        <Bounds from={tile.from} to={tile.to} unit={100} />
        {#each tile.boxes as box (box)}
          {const player = $derived(players[box.player])}
          {#if player?.picture}
            <image
              href={player.picture}
              x={box.column * 100 + 18}
              y={box.row * 100 + 18}
              width="64"
              height="64"
            />
          {:else}
            <text
              x={box.column * 100 + 50}
              y={box.row * 100 + (wide[box.player] ? 62 : 66)}
              class={{ wide: wide[box.player] }}
              data-colour={player?.colour}
            >
              {player?.mark}
            </text>
          {/if}
        {/each}
      </g>
    {/each}
  </g>
  {@render children?.()}
  <g class="dots">
    {#each drawing.tiles as tile (tile)}<path d={dotsPath(drawing.dotsOf(tile))} />{/each}
  </g>
  <g class="shine" transform="translate(-0.028 -0.03)">
    {#each detailed as tile (tile)}<path d={dotsPath(drawing.dotsOf(tile))} />{/each}
  </g>
</g>

<style>
  .pieces {
    fill: none;
    stroke-linecap: round;
  }

  /* Strings and coins fade the board; see Coins. */
  .guides,
  .shine {
    stroke-opacity: calc(1 - var(--coins, 0));
  }

  .lines,
  .dots {
    stroke-opacity: calc(1 - 0.9 * var(--coins, 0));
  }

  .plain {
    --line-scale: 1;
    --dot-scale: 1;
    stroke-linecap: square;
    shape-rendering: crispEdges;
  }

  .plain .dots {
    stroke: var(--edge-strong);
  }

  .plain .last-turn path {
    stroke-opacity: 0.5;
    stroke-width: calc(var(--line-width) * 6);
  }

  .plain .boxes {
    fill: color-mix(in srgb, var(--player) 75%, var(--paper));
    fill-opacity: 1;
  }

  .guides {
    stroke: var(--guide);
    stroke-width: calc(var(--line-width) * 0.35);
  }

  /* The figure of a shaped board, which dots alone would not tell from its holes. */
  .floor {
    fill: var(--floor);
    fill-opacity: calc(1 - var(--coins, 0));
  }

  .shaped .guides {
    stroke: var(--floor-line);
  }

  .boxes {
    fill: var(--player);
    fill-opacity: var(--box-opacity);
  }

  .last-turn path {
    stroke: var(--player);
    stroke-opacity: calc(0.33 - 0.15 * var(--coins, 0));
    stroke-width: calc(var(--line-width) * (1.7 + var(--line-scale)));
  }

  .lines {
    stroke: var(--player);
    stroke-width: calc(var(--line-width) * var(--line-scale));
  }

  .given {
    stroke: var(--ink-soft);
  }

  .dots {
    stroke: var(--dot);
    stroke-width: calc(var(--dot-size) * var(--dot-scale));
  }

  .shine {
    stroke: var(--dot-shine);
    stroke-width: calc(var(--dot-size) * 0.28);
  }

  text {
    fill: color-mix(in srgb, var(--player) var(--mark-in-colour), var(--on-player));
    font-family: var(--font-display);
    font-size: calc(46px * var(--mark-scale));
    font-weight: 600;
    text-anchor: middle;
  }

  .wide {
    font-size: calc(34px * var(--mark-scale));
  }
</style>
