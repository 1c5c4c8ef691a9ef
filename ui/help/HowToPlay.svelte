<script lang="ts">
  import type { Line, Move, Square } from '../backend';
  import Picture from '../board/Picture.svelte';
  import Sheet from '../controls/Sheet.svelte';
  import { playersOf, UNNAMED } from '../core/players';
  import { t } from '../text';

  const { onclose }: { onclose: () => void } = $props();

  const players = playersOf(UNNAMED);

  function move(
    player: number,
    direction: Line['direction'],
    column: number,
    row: number,
    box?: Square,
  ): Move {
    return { player, line: { column, row, direction }, boxes: box ? [box] : [] };
  }

  const GAME = [
    move(0, 'across', 0, 0),
    move(1, 'down', 0, 0),
    move(0, 'across', 0, 1),
    move(1, 'down', 1, 0, { column: 0, row: 0 }),
    move(1, 'down', 2, 1),
    move(0, 'across', 1, 0),
    move(1, 'across', 1, 2),
    move(0, 'down', 2, 0),
    move(1, 'across', 1, 1, { column: 1, row: 0 }),
    move(1, 'down', 1, 1, { column: 1, row: 1 }),
    move(1, 'down', 0, 1),
    move(0, 'across', 0, 2, { column: 0, row: 1 }),
  ];

  const STEPS = [
    { name: 'line', moves: 1 },
    { name: 'box', moves: 4 },
    { name: 'again', moves: 5 },
    { name: 'win', moves: 12 },
  ] as const;
</script>

<Sheet title={t('action.help')} width="46rem" {onclose}>
  <ol role="list">
    {#each STEPS as { name, moves } (name)}
      <li>
        <div class="picture">
          <Picture
            size={{ columns: 2, rows: 2 }}
            moves={GAME.slice(0, moves)}
            {players}
            lastTurnStart={moves - 1}
          />
        </div>
        <h3>{t(`help.${name}.title`)}</h3>
        <p>{t(`help.${name}.body`)}</p>
      </li>
    {/each}
  </ol>
  <dl aria-label={t('help.controls')}>
    {#each ['pointer', 'keys', 'big'] as const as topic (topic)}
      <dt>{t(`help.${topic}.title`)}</dt>
      <dd class="soft">{t(`help.${topic}.body`)}</dd>
    {/each}
  </dl>
  {#snippet footer()}
    <button class="button primary" data-autofocus onclick={onclose}>{t('help.done')}</button>
  {/snippet}
</Sheet>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 1rem;
    text-align: center;
  }

  .picture {
    aspect-ratio: 1;
    margin-bottom: 0.5rem;
    border-radius: var(--radius);
    background: var(--sunken);
    --guide: var(--edge);
  }

  h3 {
    font-size: 1.15rem;
  }

  p {
    margin-top: 0.15rem;
    font-size: 0.95rem;
  }

  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 0.35rem 1rem;
    margin-top: 0.4rem;
    font-size: 0.9rem;
  }

  dt {
    font-weight: 800;
  }

  @container window (max-width: 39rem) {
    ol {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .picture {
      width: 6.5rem;
      margin-inline: auto;
    }
  }
</style>
