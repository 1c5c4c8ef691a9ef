<!-- One stop: its board or its opponent until it is done, and then its sticker and stars. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import pictures from 'virtual:pictures';
  import { faceOf } from '../art/animals';
  import Star from '../art/Star.svelte';
  import { commands, type MapStop } from '../backend';
  import Thumbnail from '../board/Thumbnail.svelte';
  import Beckon from '../controls/Beckon.svelte';
  import { family } from '../core/family.svelte';
  import type { Player } from '../core/players';
  import { screen } from '../core/screen.svelte';
  import Token from '../core/Token.svelte';
  import { liveGame } from '../game/context';
  import { t } from '../text';
  import { stopTitle } from './wording';

  interface Props {
    stop: MapStop;
    number: number;
    /** The last of its land. */
    isGate: boolean;
    /** Who stands here, if it is the next stop. */
    traveller: Player | undefined;
  }

  const { stop, number, isGate, traveller }: Props = $props();
  const { id, task, stars, picture } = $derived(stop);
  const live = liveGame();
  const isNext = $derived(traveller !== undefined);
  const label = $derived(t('journey.stop', { number, title: stopTitle(task), stars }));

  async function go(): Promise<void> {
    if (task.kind !== 'game') return screen.visit({ name: 'stop', id });
    const outcome = await commands.startStop(family.learnerId, id);
    // Another game shows itself when it arrives.
    if (screen.accept(outcome) && outcome.data === live.game.id) screen.showGame();
  }
</script>

<button
  class={['stop', { next: isNext, gate: isGate, done: stars > 0 }]}
  data-theme="light"
  aria-label={label}
  aria-current={isNext ? 'step' : undefined}
  title={label}
  disabled={!stop.isOpen}
  onclick={go}
  {@attach (button) => void (isNext && button.scrollIntoView({ block: 'center' }))}
>
  {#if stars > 0}
    <img src={pictures.get(stop.sticker)} alt="" draggable="false" />
    <span class="stars">
      {#each [1, 2, 3] as star (star)}<Star earned={star <= stars} />{/each}
    </span>
  {:else if task.kind === 'game'}
    <img class="face" src={faceOf(task.character)} alt="" draggable="false" />
  {:else}
    <span class="board"><Thumbnail size={picture.boxes} moves={picture.moves} /></span>
  {/if}
  {#if traveller}
    <span class="go"><Play /></span>
    <span class="traveller">
      <Token player={traveller} />
    </span>
    <Beckon />
  {/if}
</button>

<style>
  .stop {
    position: relative;
    display: grid;
    place-items: center;
    width: 3.5em;
    height: 3.5em;
    border: 0.16em solid #fff;
    border-radius: 50%;
    background: var(--paper);
    box-shadow: 0 0.16em 0 rgb(40 30 10 / 0.35);
    font-size: 2.8cqw;
  }

  .stop:focus-visible {
    box-shadow: 0 0 0 0.5rem #fff;
  }

  .gate {
    font-size: 3.3cqw;
  }

  .stop:not(.next, .done) {
    border-color: rgb(255 255 255 / 0.6);
    background: #e9e2d3;
    opacity: 1;
    scale: 0.8;

    > * {
      opacity: 0.5;
    }
  }

  .stop.gate:not(.next, .done) > * {
    opacity: 0.9;
  }

  .done {
    border-color: #57b26a;
  }

  .next {
    border: 0.26em solid #ffc425;
    box-shadow:
      0 0 0 0.16em #fff,
      0 0 0 0.5em rgb(255 226 130 / 0.65);
    font-size: 3.5cqw;
    animation: pop 0.6s var(--spring);
  }

  img {
    width: 3.1em;
  }

  .face {
    width: 2.5em;
  }

  .board {
    width: 2.3em;
    height: 2.3em;
  }

  .stars {
    position: absolute;
    bottom: -0.75em;
    display: flex;
    padding: 0.06em 0.2em;
    border-radius: 1em;
    background: #fffaf0;
    font-size: 0.95em;
  }

  .go {
    position: absolute;
    bottom: -1.35em;
    display: flex;
    padding: 0.22em 0.7em;
    border: 0.12em solid #fff;
    border-radius: 1em;
    background: var(--mark-good);
    color: #fff;
    font-size: 0.7em;
  }

  .go :global(svg) {
    fill: currentColor;
  }

  .traveller {
    position: absolute;
    top: -0.5em;
    right: -1.1em;
    display: flex;
    border: 0.12em solid #fff;
    border-radius: 0.6em;
    font-size: 0.8em;
    rotate: 10deg;
  }

  .stop > :global(.beckon) {
    top: 62%;
    right: -1.5em;
    font-size: 0.8em;
  }
</style>
