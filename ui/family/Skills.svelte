<!-- How each skill is getting on, in words for a parent, and as the share of its chances taken. -->
<script lang="ts">
  import type { Practice } from '../backend';
  import { t } from '../text';

  const { practice }: { practice: Practice } = $props();

  const line = (points: number[]): string =>
    points.map((share, index) => `${(100 * index) / (points.length - 1)},${100 - share}`).join(' ');
</script>

<ul role="list">
  {#each practice.skills as { skill, trend, chances, taken, points } (skill)}
    <li class={trend}>
      <b title={t(`skill.${skill}.about`)}>{t(`skill.${skill}`)}</b>
      <span class="trend">{t(`trend.${trend}`)}</span>
      <small class="soft">
        {t(`skill.${skill}.about`)}
        {#if chances > 0}{t('skill.taken', { taken, chances })}{/if}
      </small>
      {#if points.length > 1}
        <svg viewBox="-4 -12 108 124" preserveAspectRatio="none" aria-hidden="true">
          <path d="M0 0H100M0 100H100" />
          <polygon points="0,100 {line(points)} 100,100" />
          <polyline points={line(points)} />
        </svg>
      {/if}
    </li>
  {/each}
</ul>
<small class="soft">
  {t('skill.method', { count: practice.games })}
  {#if practice.skills.some(({ points }) => points.length > 1)}{t('skill.lines')}{/if}
</small>

<style>
  ul {
    display: grid;
    gap: 0.55rem;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 0.8rem;
    line-height: 1.25;
  }

  .trend {
    justify-self: end;
    font-size: 0.9rem;
    font-weight: 800;
    text-align: end;
  }

  .tooFew .trend {
    color: var(--ink-soft);
    font-weight: 600;
  }

  :is(.growing, .strong) .trend {
    color: var(--mark-good);
  }

  .tooFew small {
    grid-column: span 2;
  }

  svg {
    justify-self: end;
    width: 5.5rem;
    height: 2.1rem;
    fill: none;
  }

  :global([dir='rtl']) svg {
    scale: -1 1;
  }

  path,
  polyline {
    vector-effect: non-scaling-stroke;
  }

  path {
    stroke: var(--edge);
  }

  polygon {
    fill: var(--player);
    fill-opacity: 0.15;
  }

  polyline {
    stroke: var(--player);
    stroke-width: 0.16rem;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
