<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import { commands, type ShapeEntry } from '../backend';
  import { isSameBoard } from '../board/shape';
  import Select from '../controls/Select.svelte';
  import { asked } from '../core/asked.svelte';
  import { shapeName } from '../new-game/shapes';
  import { boxesFromDots } from '../new-game/size';
  import { t } from '../text';
  import { choices } from './choices.svelte';
  import { usualHeading, type Puzzles } from './job';
  import PaperSelect from './PaperSelect.svelte';

  const { puzzles }: { puzzles: Puzzles } = $props();

  const SIDES = ['columns', 'rows'] as const;
  const STARTS = ['empty', 'swedish', 'icelandic', 'random'] as const;
  const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

  const listed = asked(commands.listShapes);
  const shapes = $derived(listed.answer ?? []);
  const isChosen = ({ boxes }: ShapeEntry): boolean =>
    !!choices.shape && isSameBoard(boxes, choices.shape);

  const themes = $derived([...new Set(puzzles.map(({ theme }) => theme))]);
  const ofTheme = $derived(puzzles.filter(({ theme }) => theme === (choices.theme ?? theme)));
  const difficulties = $derived(
    DIFFICULTIES.filter((level) => ofTheme.some(({ difficulty }) => difficulty === level)),
  );
  const matching = $derived(
    ofTheme.filter(({ difficulty }) => difficulty === (choices.difficulty ?? difficulty)).length,
  );

  function chooseTheme(theme: typeof choices.theme): void {
    choices.theme = theme;
    if (matching === 0) choices.difficulty = null;
  }
</script>

<div class="options">
  {#if choices.kind === 'grids'}
    <label class="wide">
      <small>{t('new.board')}</small>
      <Select
        label={t('new.board')}
        bind:value={
          () => shapes.findIndex(isChosen),
          (index) => (choices.shape = shapes[index]?.boxes ?? null)
        }
      >
        <option value={-1}>{t('shape.rectangle')}</option>
        {#each shapes as entry, index (entry)}<option value={index}>
            {shapeName(entry)}
          </option>{/each}
      </Select>
    </label>
    {#each choices.shape ? [] : SIDES as side (side)}
      <label>
        <small>{t(`new.${side}`)}</small>
        <input
          class="field"
          type="text"
          inputmode="numeric"
          name={side}
          aria-invalid={boxesFromDots(choices[side]) === null}
          bind:value={choices[side]}
        />
      </label>
    {/each}
    <label>
      <small>{t('print.start')}</small>
      <Select label={t('print.start')} bind:value={choices.start}>
        {#each STARTS as start (start)}<option value={start}>
            {t(start === 'empty' ? 'print.start.empty' : `start.${start}.name`)}
          </option>{/each}
      </Select>
    </label>
    <label>
      <small>{t('print.perPage')}</small>
      <Select label={t('print.perPage')} bind:value={choices.perPage}>
        <option value={null}>{t('print.automatic')}</option>
        {#each [1, 2, 4, 6, 9, 12] as count (count)}<option value={count}>
            {count}
          </option>{/each}
      </Select>
    </label>
    <label>
      <small>{t('new.players')}</small>
      <Select label={t('new.players')} bind:value={choices.players}>
        {#each [2, 3, 4] as count (count)}<option value={count}>{count}</option>{/each}
        <option value={0}>{t('print.noNames')}</option>
      </Select>
    </label>
  {:else if choices.kind === 'puzzles'}
    <label class="wide">
      <small>{t('puzzle.themeLabel')}</small>
      <Select label={t('puzzle.themeLabel')} bind:value={() => choices.theme, chooseTheme}>
        <option value={null}>{t('puzzle.anyTheme')}</option>
        {#each themes as theme (theme)}<option value={theme}>
            {t(`puzzle.theme.${theme}`)}
          </option>{/each}
      </Select>
    </label>
    <label>
      <small>{t('print.difficulty')}</small>
      <Select label={t('print.difficulty')} bind:value={choices.difficulty}>
        <option value={null}>{t('print.anyDifficulty')}</option>
        {#each DIFFICULTIES as level (level)}
          <option value={level} disabled={!difficulties.includes(level)}>
            {t(`puzzle.${level}`)}
          </option>
        {/each}
      </Select>
    </label>
    <label>
      <small>{t('print.count')}</small>
      <Select label={t('print.count')} bind:value={choices.count}>
        {#each [6, 12, 18, 24, 36] as count (count)}<option value={count}>{count}</option>{/each}
      </Select>
    </label>
    {#if matching > 0 && matching < choices.count}
      <small class="wide soft">{t('print.fewer', { count: matching })}</small>
    {/if}
    <button class="button" disabled={matching <= choices.count} onclick={() => choices.set++}>
      <Shuffle />{t('print.otherPuzzles')}
    </button>
  {/if}
  <label class={{ wide: choices.kind === 'position' }}>
    <PaperSelect />
  </label>
  <label class="wide">
    <small>{t('print.heading')}</small>
    <input
      class="field"
      type="text"
      name="heading"
      maxlength="80"
      placeholder={usualHeading()}
      bind:value={choices.heading}
    />
  </label>
</div>

<style>
  .options {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: end;
    gap: 0.5rem 0.6rem;
  }

  .wide {
    grid-column: span 2;
  }

  .button {
    margin-bottom: 0.18rem;
    min-height: calc(var(--target) - 0.18rem);
    padding: 0 0.5em;
    font-size: 0.95rem;
  }
</style>
