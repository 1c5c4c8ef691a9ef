<!-- What the marks on the board mean. -->
<script lang="ts">
  import type { Mark } from '../backend';
  import BoxMarks from '../coach/BoxMarks.svelte';
  import { t } from '../text';

  const MARKS: Mark[] = ['take', 'give', 'avoid', 'look'];
</script>

<ul role="list" aria-label={t('mark.title')}>
  {#each MARKS as mark (mark)}
    <li>
      <svg viewBox="0.1 0.1 0.8 0.8" aria-hidden="true">
        <BoxMarks {mark} boxes={[{ column: 0, row: 0 }]} />
      </svg>
      {t(`mark.${mark}`)}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 1.4rem;
    margin: 0.9rem 0 0;
    padding: 0.7rem 0.9rem;
    border-radius: var(--radius);
    background: var(--paper);
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    font-weight: 700;
  }

  svg {
    --line-width: 0.1px;
    flex: none;
    width: 2.6rem;
    height: 2.6rem;
    fill: none;
    stroke-linecap: round;
  }
</style>
