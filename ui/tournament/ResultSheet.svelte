<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import Handshake from '@lucide/svelte/icons/handshake';
  import type { GameOutcome, PairingView, TournamentView } from '../backend';
  import Sheet from '../controls/Sheet.svelte';
  import Token from '../core/Token.svelte';
  import { t } from '../text';
  import { entrant } from './wording';

  interface Props {
    view: TournamentView;
    game: PairingView;
    onpick: (outcome: GameOutcome | null) => unknown;
    onclose: () => void;
  }

  const { view, game, onpick, onclose }: Props = $props();

  const winners = $derived([
    ['firstWon', entrant(view, game.players[0])],
    ['secondWon', entrant(view, game.players[1])],
    ['tie', null],
  ] as const);

  function pick(outcome: GameOutcome | null): void {
    if (outcome !== game.outcome) onpick(outcome);
    onclose();
  }
</script>

<Sheet title={t('cup.whoWon')} width="24rem" {onclose}>
  {#each winners as [outcome, player] (outcome)}
    <button class="chip" aria-pressed={game.outcome === outcome} onclick={() => pick(outcome)}>
      {#if player}
        <Token {player} /><bdi class="ellipsis">{player.name}</bdi>
      {:else}
        <Handshake />{t('page.tie')}
      {/if}
    </button>
  {/each}
  {#if game.outcome}
    <button class="chip" onclick={() => pick(null)}><Eraser />{t('cup.notPlayed')}</button>
    {#if game.scores}<small class="soft">{t('cup.recordStays')}</small>{/if}
    {#if view.system.kind === 'knockout'}<small class="soft">{t('cup.redraws')}</small>{/if}
  {/if}
</Sheet>

<style>
  .chip {
    gap: 0.7rem;
    max-width: none;
    padding-block: 0.4rem;
    font-size: 1.15rem;
  }
</style>
