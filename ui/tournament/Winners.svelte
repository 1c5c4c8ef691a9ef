<script lang="ts" module>
  /** A later visit is no reason to celebrate again. */
  const celebrated: string[] = [];
</script>

<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { TournamentView } from '../backend';
  import Medal from '../game/Medal.svelte';
  import Confetti from '../play/Confetti.svelte';
  import { play } from '../sound/sounds';
  import { list, t } from '../text';
  import { entrant } from './wording';

  const { view }: { view: TournamentView } = $props();

  const winners = $derived(
    view.table.filter(({ place }) => place === 1).map((row) => entrant(view, row.entrant)),
  );
  const lively = untrack(() => !celebrated.includes(view.id));

  onMount(() => {
    if (!lively) return;
    celebrated.push(view.id);
    play('won');
  });
</script>

<div class="winners">
  <div class="prize">
    <Medal result="won" winner={winners.length === 1 ? winners[0] : undefined} {lively} />
  </div>
  <p role="status">{t('cup.wonBy', { name: list(winners.map(({ shortName }) => shortName)) })}</p>
</div>
{#if lively}<Confetti colours={winners.map(({ colour }) => colour)} />{/if}

<style>
  .winners {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1rem;
    padding: 0.5rem 0.8rem;
    overflow: hidden;
    border-radius: var(--radius-large);
    background: var(--coin);
    color: var(--on-gold);
  }

  .prize {
    flex: none;
    font-size: min(3.8rem, 10vh);
  }

  p {
    position: relative;
    font-family: var(--font-display);
    font-size: clamp(1rem, 3vw, 1.7rem);
    font-weight: 600;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
</style>
