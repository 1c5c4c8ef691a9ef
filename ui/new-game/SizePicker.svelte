<script lang="ts">
  import Spoken from '../controls/Spoken.svelte';
  import Ruler from '@lucide/svelte/icons/ruler';
  import { untrack } from 'svelte';
  import { LIMITS, type Size } from '../backend';
  import Picture from '../board/Picture.svelte';
  import Thumbnail from '../board/Thumbnail.svelte';
  import { sizeText, t } from '../text';
  import ShapeGallery from './ShapeGallery.svelte';
  import { boxesFromDots } from './size';

  /** `size` is null while what is typed is no board. */
  let { size = $bindable() }: { size: Size | null } = $props();

  const PRESETS = [3, 4, 5];
  const HEART = {
    columns: 7,
    rows: 5,
    shape: ['.##.##.', '#######', '.#####.', '..###..', '...#...'],
  };
  const initial = untrack(() => size) ?? { columns: 4, rows: 4 };

  const isPreset = initial.columns === initial.rows && PRESETS.includes(initial.columns);
  let kind = $state<'preset' | 'shape' | 'custom'>(
    initial.shape ? 'shape' : isPreset ? 'preset' : 'custom',
  );
  const typed = $state({ columns: String(initial.columns + 1), rows: String(initial.rows + 1) });

  function choosePreset(boxes: number): void {
    kind = 'preset';
    typed.columns = typed.rows = String(boxes + 1);
    readTyped();
  }

  function chooseShapes(): void {
    kind = 'shape';
    size = HEART;
  }

  function chooseCustom(): void {
    kind = 'custom';
    readTyped();
  }

  function readTyped(): void {
    const [columns, rows] = [boxesFromDots(typed.columns), boxesFromDots(typed.rows)];
    size = columns === null || rows === null ? null : { columns, rows };
  }

  const { minBoxes: min, maxBoxes: max } = LIMITS;
</script>

<fieldset aria-label={t('new.board')}>
  <div class="presets">
    {#each PRESETS as boxes (boxes)}
      {const chosen = $derived(kind === 'preset' && size?.columns === boxes)}
      <label class={['choice', { chosen }]}>
        <input type="radio" name="size" checked={chosen} onchange={() => choosePreset(boxes)} />
        <span class="picture"><Picture size={{ columns: boxes, rows: boxes }} /></span>
        <b>{t('size.dots', { columns: boxes + 1, rows: boxes + 1 })}</b>
        <small class="soft">{t('size.boxes', { columns: boxes, rows: boxes })}</small>
      </label>
    {/each}
    <label class={['choice', { chosen: kind === 'shape' }]}>
      <input type="radio" name="size" checked={kind === 'shape'} onchange={chooseShapes} />
      <span class="picture" data-colour="pink"><Thumbnail size={HEART} /></span>
      <b>{t('shape.title')}</b>
      <small class="soft">{t('shape.about')}</small>
    </label>
    <label class={['choice', { chosen: kind === 'custom' }]}>
      <input type="radio" name="size" checked={kind === 'custom'} onchange={chooseCustom} />
      <span class="picture ruler"><Ruler /></span>
      <b>{t('new.custom')}</b>
      <small class="soft">{t('new.anySize')}</small>
    </label>
  </div>
  {#if kind === 'shape'}
    <ShapeGallery bind:size />
  {:else if kind === 'custom'}
    <div class="custom">
      {#each ['columns', 'rows'] as const as side (side)}
        <label>
          <small>{t(`new.${side}`)}</small>
          <input
            class="field"
            type="text"
            inputmode="numeric"
            name={side}
            aria-invalid={boxesFromDots(typed[side]) === null}
            aria-describedby="size-note"
            bind:value={() => typed[side], (text) => ((typed[side] = text), readTyped())}
          />
        </label>
      {/each}
      <div class="preview">
        {#if size}<Picture {size} />{/if}
      </div>
      <div id="size-note" class={{ refused: !size }} aria-live="polite">
        <Spoken
          text={size
            ? sizeText(size)
            : t('new.badSize', { min, max, minDots: min + 1, maxDots: max + 1 })}
        />
      </div>
    </div>
  {/if}
</fieldset>

<style>
  .presets {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.4rem;
  }

  .choice {
    display: grid;
    justify-items: center;
    padding: 0.35rem 0 0.45rem;
    font-size: min(1rem, 2.9vw);
    align-content: start;
    line-height: 1.2;
    text-align: center;
  }

  .picture {
    width: min(3rem, 100%);
    height: 3rem;
  }

  .ruler {
    display: grid;
    place-content: center;
    font-size: 1.7rem;
  }

  .custom {
    display: grid;
    grid-template: auto 1fr / 1fr 1fr 7rem;
    gap: 0.4rem 0.6rem;
    margin-top: 0.6rem;
  }

  .preview {
    grid-row: span 2;
    height: 7rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  #size-note {
    grid-column: span 2;
    font-size: 0.95rem;
    font-weight: 700;
  }

  .refused {
    color: var(--danger);
  }
</style>
