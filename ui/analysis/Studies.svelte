<!-- The studies that are kept, and the ways to start another. -->
<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { untrack } from 'svelte';
  import {
    commands,
    type Size,
    type StudyCard,
    type StudySource,
    type StudyView,
  } from '../backend';
  import Picture from '../board/Picture.svelte';
  import Question from '../controls/Question.svelte';
  import Sheet from '../controls/Sheet.svelte';
  import { asked } from '../core/asked.svelte';
  import { guarded } from '../core/lock.svelte';
  import { playersOf, UNNAMED } from '../core/players';
  import { screen } from '../core/screen.svelte';
  import { settings } from '../core/settings.svelte';
  import { askForText } from '../files/clipboard.svelte';
  import SizePicker from '../new-game/SizePicker.svelte';
  import { list, t } from '../text';

  interface Props {
    current: StudyView;
    onopen: (source: StudySource) => unknown;
    ondelete: (id: string) => unknown;
    onclose: () => void;
  }

  const { current, onopen, ondelete, onclose }: Props = $props();

  let deletions = $state(0);
  const cards = asked(() => (void deletions, commands.listStudies()));
  let doomed = $state.raw<StudyCard>();
  let isNew = $state(false);
  let size = $state.raw<Size | null>(untrack(() => current.start.boxes));

  const titleOf = ({ seats }: StudyCard): string =>
    list(playersOf(seats, false).map(({ shortName }) => shortName));

  async function remove({ id }: StudyCard): Promise<void> {
    if (screen.accept(await guarded(() => commands.deleteStudy(id)))) ondelete(id);
    deletions++;
  }

  function startOn(boxes: Size): void {
    const sketch = { boxes, players: 2, starter: 0, lines: [] };
    onopen({ kind: 'game', sketch, seats: UNNAMED, at: 0 });
  }
</script>

<Sheet title={t(isNew ? 'study.new' : 'study.list')} width="34rem" {onclose}>
  {#if isNew}
    <SizePicker bind:size />
  {:else}
    <ul role="list">
      {#each cards.answer ?? [] as card (card.id)}
        {const { id, picture, seats, moves, comment, changedAt } = $derived(card)}
        <li>
          <button
            class="entry"
            aria-current={id === current.id}
            onclick={() => onopen({ kind: 'kept', id })}
          >
            <span class="board">
              <Picture
                size={picture.boxes}
                moves={picture.moves}
                variant={picture.variant}
                players={playersOf(seats, false)}
              />
            </span>
            <span class="about">
              <b class="ellipsis">{titleOf(card)}</b>
              {#if comment}<bdi class="ellipsis">{comment}</bdi>{/if}
              <small class="soft">
                {t('study.card', { count: moves, when: changedAt * 60_000 })}
              </small>
            </span>
          </button>
          {#if !settings.now.classroom}<button
              class="button quiet square danger"
              aria-label={t('study.delete')}
              title={t('study.delete')}
              onclick={() => (doomed = card)}
            >
              <Trash />
            </button>{/if}
        </li>
      {/each}
    </ul>
    <p class="soft">{t('study.kept')}</p>
  {/if}
  {#snippet footer()}
    {#if isNew}
      <button class="button primary" disabled={!size} onclick={() => size && startOn(size)}>
        {t('analysis.use')}
      </button>
    {:else}
      <button class="button" onclick={() => (onclose(), askForText())}>
        <ClipboardPaste />{t('study.paste')}
      </button>
      <button class="button primary" onclick={() => (isNew = true)}>
        <Plus />{t('study.new')}
      </button>
    {/if}
  {/snippet}
</Sheet>

{#if doomed}
  {const card = $derived(doomed)}
  <Question
    title={t('study.delete')}
    text={t('study.deleteQuestion', { name: titleOf(card) })}
    yes={t('common.delete')}
    onyes={() => remove(card)}
    onclose={() => (doomed = undefined)}
  />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  .entry[aria-current='true'] {
    box-shadow: inset 0 0 0 0.14rem var(--accent);
  }

  .board {
    flex: none;
    width: 3.8rem;
    height: 3.8rem;
  }

  .about {
    display: grid;
    min-width: 0;
    line-height: 1.25;
  }
</style>
