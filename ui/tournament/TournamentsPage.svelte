<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { commands } from '../backend';
  import { asked } from '../core/asked.svelte';
  import { family } from '../core/family.svelte';
  import { playerIn } from '../core/players';
  import { screen } from '../core/screen.svelte';
  import WidePage from '../core/WidePage.svelte';
  import { list, t } from '../text';
  import NewTournament from './NewTournament.svelte';
  import { roundNumber } from './wording';

  // A restored backup brings tournaments, and has the profiles read again.
  const cards = asked(() => (void family.profiles, commands.listTournaments()));
  let isPlanning = $state(false);
</script>

{#snippet start()}
  <button class="button primary" onclick={() => (isPlanning = true)}><Plus />{t('cup.new')}</button>
{/snippet}

<WidePage title={t('cup.all')}>
  <div class="scrolling">
    {#if cards.answer?.length === 0}
      <div class="empty on-paper">
        <span class="cup won large"><Trophy /></span>
        <p>{t('cup.about')}</p>
        {@render start()}
      </div>
    {:else if cards.answer}
      {@render start()}
      <ul role="list">
        {#each cards.answer as { id, name, system, entrants, round, winners, changedAt } (id)}
          {const names = $derived(list(winners.map((seat) => playerIn(seat).shortName)))}
          <li>
            <button class="entry" onclick={() => screen.visitOnce({ name: 'tournament', id })}>
              <span class={['cup', { won: winners.length > 0 }]}><Trophy /></span>
              <span class="words">
                <b class="ellipsis"><bdi>{name}</bdi></b>
                <span>{names ? t('cup.wonBy', { name: names }) : roundNumber(system, round)}</span>
                <small class="soft">
                  {t(`cup.${system.kind}`)} · {t('cup.entrants', { count: entrants })}
                </small>
                <small class="soft">{t('library.playedAt', { when: changedAt * 60_000 })}</small>
              </span>
            </button>
          </li>
        {/each}
      </ul>
    {/if}
  </div>
</WidePage>

{#if isPlanning}<NewTournament onclose={() => (isPlanning = false)} />{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
    gap: 0.6rem;
    margin-top: 1rem;
  }

  .entry {
    height: 100%;
    background: var(--paper);
  }

  .words {
    display: grid;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  b {
    font-size: 1.15rem;
  }

  .cup {
    display: grid;
    flex: none;
    place-content: center;
    width: 2.2em;
    height: 2.2em;
    border-radius: 50%;
    background: var(--sunken);
    font-size: 1.4rem;
  }

  .won {
    background: var(--coin);
    color: var(--on-gold);
  }

  .large {
    font-size: 2.2rem;
  }
</style>
