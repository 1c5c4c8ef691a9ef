<!-- The shaped boards, and the way to paint another. -->
<script lang="ts">
  import Paintbrush from '@lucide/svelte/icons/paintbrush';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { COLOURS, commands, type Size } from '../backend';
  import { isSameBoard } from '../board/shape';
  import Thumbnail from '../board/Thumbnail.svelte';
  import { asked } from '../core/asked.svelte';
  import { guarded } from '../core/lock.svelte';
  import { screen } from '../core/screen.svelte';
  import { t } from '../text';
  import ShapePainter from './ShapePainter.svelte';
  import { shapeName } from './shapes';

  let { size = $bindable() }: { size: Size | null } = $props();

  let isPainting = $state(false);
  let changes = $state(0);
  const shapes = asked(() => (void changes, commands.listShapes()));
  const chosen = $derived(shapes.answer?.find(({ boxes }) => size && isSameBoard(boxes, size)));

  async function keep(painted: Size): Promise<void> {
    const outcome = await commands.keepShape(painted);
    if (!screen.accept(outcome)) return;
    [size, isPainting] = [outcome.data, false];
    changes++;
  }

  async function forget(boxes: Size): Promise<void> {
    if (screen.accept(await guarded(() => commands.forgetShape(boxes)))) changes++;
  }
</script>

<div class="gallery" role="group" aria-label={t('shape.title')}>
  <button
    type="button"
    class="button"
    aria-label={t('shape.paint')}
    title={t('shape.paint')}
    onclick={() => (isPainting = true)}
  >
    <Paintbrush />
  </button>
  {#each shapes.answer ?? [] as entry, index (entry)}
    <label
      class={['choice', { chosen: entry === chosen }]}
      title={shapeName(entry)}
      data-colour={COLOURS[index % COLOURS.length]}
    >
      <input
        type="radio"
        name="shape"
        aria-label={shapeName(entry)}
        checked={entry === chosen}
        onchange={() => (size = entry.boxes)}
      />
      <Thumbnail size={entry.boxes} />
    </label>
  {/each}
</div>
{#if chosen}
  {const { name, boxes } = $derived(chosen)}
  <p>
    <b>{shapeName(chosen)}</b>
    {#if name === null}
      <button type="button" class="button quiet soft" onclick={() => forget(boxes)}>
        <Trash2 />{t('shape.forget')}
      </button>
    {/if}
  </p>
{/if}
{#if isPainting}<ShapePainter from={size} onkeep={keep} onclose={() => (isPainting = false)} />{/if}

<style>
  .gallery {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.9rem, 1fr));
    gap: 0.35rem;
    margin-top: 0.6rem;
  }

  .gallery > * {
    height: 3.9rem;
    padding: 0.2rem;
    font-size: 1.4rem;
  }

  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 2.2rem;
    --target: 2.2rem;
  }
</style>
