<!-- A head start for each player, chosen by hand or proposed from their records. -->
<script lang="ts">
  import { commands } from '../backend';
  import Select from '../controls/Select.svelte';
  import { speakOf, type Player } from '../core/players';
  import Token from '../core/Token.svelte';
  import { t } from '../text';
  import type { Draft } from './draft.svelte';

  const { draft, players }: { draft: Draft; players: Player[] } = $props();
  const { ways, boxes } = $derived(draft.plan);

  let most = $state(1);
  $effect(() => void commands.mostHeadStart(boxes).then((count) => (most = count)));

  /** What Make it fair has just proposed is usually below the fold. */
  function reveal(list: HTMLElement): void {
    if (list.previousElementSibling?.contains(document.activeElement))
      list.scrollIntoView({ block: 'nearest' });
  }

  function help(seat: number, count: number): void {
    ways.headStarts = players.map((_, at) => (at === seat ? count : (ways.headStarts[at] ?? 0)));
  }
</script>

<div class="head-starts" {@attach reveal}>
  {#each players as player, seat (seat)}
    <div class="one">
      <Token {player} /><bdi class="ellipsis">{player.name}</bdi>
      <Select
        label={t('ways.headStartFor', speakOf(player))}
        bind:value={() => Math.min(ways.headStarts[seat] ?? 0, most), (count) => help(seat, count)}
      >
        <option value={0}>{t('ways.noHeadStart')}</option>
        {#each { length: most }, index (index)}
          <option value={index + 1}>{t('ways.headStartOf', { count: index + 1 })}</option>
        {/each}
      </Select>
    </div>
  {/each}
</div>

<style>
  .head-starts {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    gap: 0.4rem 1.4rem;
  }

  .one {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) minmax(0, 2.2fr);
    align-items: center;
    gap: 0.5rem;
    font-weight: 800;
  }
</style>
