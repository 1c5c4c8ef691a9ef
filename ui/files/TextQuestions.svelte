<!-- The board as a text was read, and what the text leaves open. -->
<script lang="ts">
  import { LIMITS } from '../backend';
  import Picture from '../board/Picture.svelte';
  import Select from '../controls/Select.svelte';
  import Switch from '../controls/Switch.svelte';
  import { playersOf } from '../core/players';
  import Token from '../core/Token.svelte';
  import { sizeText, t } from '../text';
  import type { TextReading } from './textReading.svelte';

  /** `refusal` says why the text was not used, until an answer is changed. */
  let { reading, refusal = $bindable('') }: { reading: TextReading; refusal?: string } = $props();

  const SIDES = ['columns', 'rows'] as const;
  const DOTS = Array.from({ length: LIMITS.maxBoxes }, (_, index) => index + 2);
  const USUAL = { columns: 5, rows: 5 };

  const questions = $derived(reading.preview?.questions);
  const picture = $derived(reading.preview?.picture);
  const players = $derived(playersOf(picture?.setup.players ?? [], false));
  const boxes = $derived(reading.boxes ?? picture?.setup.boxes ?? USUAL);

  function answer(change: Partial<Pick<TextReading, 'boxes' | 'flip' | 'turn'>>): void {
    Object.assign(reading, change);
    refusal = '';
  }

  function resize(side: (typeof SIDES)[number], dots: number): void {
    answer({ boxes: { columns: boxes.columns, rows: boxes.rows, [side]: dots - 1 } });
  }
</script>

{#if picture || questions?.size || questions?.flip}
  <div class="reading">
    <figure>
      <div class="board">
        {#if picture}
          {const { setup, moves } = $derived(picture)}
          <Picture size={setup.boxes} variant={setup.variant} {moves} {players} />
        {/if}
      </div>
      <figcaption class="soft">{sizeText(picture?.setup.boxes ?? boxes)}</figcaption>
    </figure>
    <div class={['answers', { none: !questions?.size && !questions?.flip && !questions?.turn }]}>
      {#if questions?.size}
        <div class="row">
          {#each SIDES as side (side)}
            <label>
              <small>{t(`new.${side}`)}</small>
              <Select
                label={t(`new.${side}`)}
                bind:value={() => boxes[side] + 1, (dots) => resize(side, dots)}
              >
                {#each DOTS as dots (dots)}<option value={dots}>{dots}</option>{/each}
              </Select>
            </label>
          {/each}
        </div>
      {/if}
      {#if questions?.flip}
        <Switch
          label={t('file.flip')}
          about={t('file.flipAbout')}
          bind:on={() => reading.flip, (flip) => answer({ flip })}
        />
      {/if}
      {#if questions?.turn}
        <fieldset>
          <legend>{t('file.whoseTurn')}</legend>
          <div class="row">
            {#each players as player, turn (turn)}
              <button
                class="chip"
                aria-pressed={reading.turn === turn}
                onclick={() => answer({ turn })}
              >
                <Token {player} />
                <span class="ellipsis">{player.shortName}</span>
              </button>
            {/each}
          </div>
        </fieldset>
      {/if}
    </div>
  </div>
{/if}

<style>
  .reading,
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--gap);
  }

  .reading {
    justify-content: center;
  }

  figure {
    width: 9rem;
    margin: 0;
    font-size: smaller;
    text-align: center;
  }

  .board {
    height: 9rem;
  }

  .answers {
    display: grid;
    flex: 1 1 13rem;
    gap: var(--gap);
  }

  .answers.none {
    display: none;
  }

  label {
    flex: 1;
  }

  small {
    display: block;
  }
</style>
