<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import Check from '@lucide/svelte/icons/check';
  import type { Catalogue, PuzzleEntry, Replay } from '../backend';
  import Thumbnail from '../board/Thumbnail.svelte';
  import Select from '../controls/Select.svelte';
  import { screen } from '../core/screen.svelte';
  import { t } from '../text';
  import { bookmark, isOfChosenTheme } from './bookmark.svelte';

  const { catalogue, pictures }: { catalogue: Catalogue; pictures: Record<string, Replay> } =
    $props();

  const number = (all: PuzzleEntry[]): (PuzzleEntry & { number: number })[] =>
    all.map((puzzle, index) => ({ ...puzzle, number: index + 1 }));
  const numbered = $derived(number(catalogue.puzzles));
  const sections = $derived([
    ...(['easy', 'medium', 'hard'] as const).map((level) => ({
      kind: 'puzzle' as const,
      title: t(`puzzle.${level}`),
      all: numbered.filter(({ difficulty }) => difficulty === level),
    })),
    { kind: 'ending' as const, title: t('ending.title'), all: number(catalogue.endings) },
  ]);
  const themes = $derived([...new Set(numbered.map((puzzle) => puzzle.theme))]);
  const daily = $derived(numbered.find(({ id }) => id === catalogue.daily));
</script>

<div class="top">
  <button
    class="button primary"
    onclick={() => screen.visit({ name: 'puzzle', id: catalogue.daily })}
  >
    {#if daily?.solved}<Check />{:else}<CalendarDays />{/if}{t('puzzle.daily')}
  </button>
  <Select label={t('puzzle.themeLabel')} bind:value={bookmark.theme}>
    <option value={null}>{t('puzzle.anyTheme')}</option>
    {#each themes as option (option)}<option value={option}>
        {t(`puzzle.theme.${option}`)}
      </option>{/each}
  </Select>
</div>

{#each sections as { kind, title, all } (title)}
  {const puzzles = $derived(all.filter(isOfChosenTheme))}
  {#if puzzles.length > 0}
    <h2>
      {title}
      <small class="soft">
        {t('learn.solved', {
          done: puzzles.filter(({ solved }) => solved).length,
          total: puzzles.length,
        })}
      </small>
    </h2>
    <ol role="list">
      {#each puzzles as { id, number, solved } (id)}
        {const picture = $derived(pictures[id])}
        <li
          {@attach (item) =>
            void (id === bookmark.puzzle && item.scrollIntoView({ block: 'center' }))}
        >
          <button
            class={['button', { solved }]}
            aria-label={t(`${kind}.${solved ? 'numberSolved' : 'number'}`, { number })}
            onclick={() => screen.visit({ name: 'puzzle', id })}
          >
            {#if picture}<Thumbnail size={picture.boxes} moves={picture.moves} />{/if}
            <span class="number">
              {#if solved}<Check strokeWidth={3.5} />{:else}{number}{/if}
            </span>
          </button>
        </li>
      {/each}
    </ol>
  {/if}
{/each}

<style>
  .top {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 15rem));
    gap: 0.55rem;
  }

  h2 {
    margin: 1.1rem 0 0.5rem;
    font-size: 1.25rem;
  }

  small {
    margin-inline-start: 0.4rem;
    font-family: var(--font-text);
    font-size: 0.9rem;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.4rem, 1fr));
    gap: 0.5rem 0.35rem;
  }

  li .button {
    display: grid;
    grid-template: 4.4rem auto / minmax(0, 1fr);
    justify-items: center;
    gap: 0;
    width: 100%;
    padding: 0.35rem 0.35rem 0.2rem;
  }

  .number {
    display: flex;
    padding: 0.1rem 0.6rem;
    border-radius: 1rem;
    font-size: 0.8rem;
    line-height: 1.3;
  }

  .solved .number {
    background: var(--mark-good);
    color: var(--paper);
  }
</style>
