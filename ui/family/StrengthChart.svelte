<!-- A line that climbs from the weakest computer opponent to the strongest. -->
<script lang="ts">
  import { CHARACTERS, STRENGTHS, type Career } from '../backend';
  import Face from '../core/Face.svelte';
  import { t } from '../text';

  const { career }: { career: Career } = $props();

  /** In rungs, with a little room over the last. */
  const TOP = CHARACTERS.length + 0.7;

  const { strength, rated } = $derived(career);

  /** The rungs are evenly spaced, though the characters' strengths are not. */
  function height(value: number): number {
    const passed = Math.min(STRENGTHS.filter((mark) => mark <= value).length, STRENGTHS.length - 1);
    const [below = 0, above = 1] = [STRENGTHS[passed - 1], STRENGTHS[passed]];
    return 100 - (Math.min(passed + (value - below) / (above - below), TOP) / TOP) * 100;
  }

  const points = $derived(
    strength.map(
      (value, step) => `${(step / Math.max(strength.length - 1, 1)) * 100},${height(value)}`,
    ),
  );
  const nearest = $derived.by(() => {
    const gaps = STRENGTHS.map((mark) => Math.abs(mark - (strength.at(-1) ?? 0)));
    return CHARACTERS[gaps.indexOf(Math.min(...gaps))] ?? CHARACTERS[0];
  });
</script>

<figure>
  <div class="chart" aria-hidden="true">
    {#each CHARACTERS as character, rank (character)}
      <div class="rung soft" style:top="{height(STRENGTHS[rank] ?? 0)}%">
        <span><Face {character} />{t(`character.${character}.name`)}</span>
      </div>
    {/each}
    <div class="plot">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polygon points="0,100 {points.join(' ')} 100,100" />
        <polyline points={points.join(' ')} />
      </svg>
      <i style:top="{height(strength.at(-1) ?? 0)}%"></i>
    </div>
  </div>
  <figcaption class="soft">
    {t('family.chart', { count: rated, name: t(`character.${nearest}.name`) })}
  </figcaption>
</figure>

<style>
  .chart {
    --labels: 7rem;
    position: relative;
    height: 17rem;
    margin-bottom: 0.6rem;
  }

  .rung {
    position: absolute;
    display: flex;
    align-items: center;
    width: 100%;
    font-size: 0.9rem;
    font-weight: 700;
    translate: 0 -50%;
  }

  .rung span {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    width: var(--labels);
    white-space: nowrap;
  }

  .rung::after {
    content: '';
    flex: 1;
    border-top: 0.08rem dashed var(--edge);
  }

  .plot {
    position: absolute;
    inset-block: 0;
    inset-inline: var(--labels) 0.4rem;
  }

  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  :global([dir='rtl']) svg {
    scale: -1 1;
  }

  polygon {
    fill: var(--player);
    fill-opacity: 0.15;
  }

  polyline {
    fill: none;
    stroke: var(--player);
    stroke-width: 0.2rem;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  i {
    position: absolute;
    inset-inline-end: -0.4rem;
    width: 0.8rem;
    height: 0.8rem;
    margin-top: -0.4rem;
    border-radius: 50%;
    background: var(--player);
  }

  figcaption {
    font-size: 0.9rem;
  }
</style>
