<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { untrack, type Snippet } from 'svelte';
  import { commands, type Start, type Ways } from '../backend';
  import Picture from '../board/Picture.svelte';
  import Select from '../controls/Select.svelte';
  import Switch from '../controls/Switch.svelte';
  import { t } from '../text';

  /** `children` ends the list. */
  let { ways = $bindable(), children }: { ways: Ways; children: Snippet } = $props();

  const STARTS: Start[] = ['empty', 'swedish', 'icelandic', 'random'];
  const SAMPLE = { columns: 3, rows: 3 };
  /** A file may bring a value that is not usually offered. */
  const offer = (usual: number[], own: number | null): number[] =>
    [...new Set([...usual, own ?? usual[0] ?? 0])].sort((a, b) => a - b);
  const matches = $derived(offer([3, 5, 7], ways.bestOf));
  const clocks = $derived(offer([5, 10, 20, 30, 60], ways.clock));

  const arePlain = $derived(
    ways.start === 'empty' &&
      !(ways.mustTake || ways.misere || ways.bestOf || ways.clock) &&
      (ways.fair || !ways.headStarts.some(Boolean)),
  );
  let open = $state(false);
  // Another player's ways may take the place of these, and must not do so unseen.
  $effect.pre(() => {
    if (!arePlain) open = true;
  });

  /** Opened by hand, it is usually below the fold. */
  function reveal(section: HTMLElement): void {
    if (untrack(() => arePlain)) section.scrollIntoView({ block: 'nearest' });
  }
</script>

<button
  type="button"
  class="button quiet opener"
  aria-expanded={open}
  onclick={() => (open = !open)}
>
  <ChevronDown />{t('ways.title')}
</button>
{#if open}
  <div class="ways" {@attach reveal}>
    <div class="starts" role="radiogroup" aria-label={t('start.title')}>
      {#each STARTS as start (start)}
        <label
          class={['choice', { chosen: ways.start === start }]}
          title={t(`start.${start}.about`)}
        >
          <input type="radio" name="start" value={start} bind:group={ways.start} />
          <span class="picture">
            {#await commands.startLines(SAMPLE, start) then drawn}
              {#if drawn.status === 'ok'}<Picture
                  size={SAMPLE}
                  variant={{ drawn: drawn.data }}
                />{/if}
            {/await}
          </span>
          <b>{t(`start.${start}.name`)}</b>
          <span class="unseen">{t(`start.${start}.about`)}</span>
        </label>
      {/each}
    </div>
    <div class="pairs">
      <Switch bind:on={ways.mustTake} label={t('ways.mustTake')} about={t('ways.mustTakeAbout')} />
      <Switch bind:on={ways.misere} label={t('ways.misere')} about={t('ways.misereAbout')} />
      <Select label={t('match.title')} bind:value={ways.bestOf}>
        <option value={null}>{t('match.none')}</option>
        {#each matches as count (count)}<option value={count}>
            {t('match.bestOf', { count })}
          </option>{/each}
      </Select>
      <Select label={t('clock.title')} bind:value={ways.clock}>
        <option value={null}>{t('clock.none')}</option>
        {#each clocks as count (count)}<option value={count}>
            {t('clock.perLine', { count })}
          </option>{/each}
      </Select>
    </div>
    {#if ways.clock}<small class="soft">{t('clock.about')}</small>{/if}
    {@render children()}
  </div>
{/if}

<style>
  .opener {
    justify-self: start;
    margin-block: -0.4rem;
    padding: 0 0.4rem;
  }

  .opener[aria-expanded='true'] :global(.lucide) {
    rotate: 180deg;
  }

  .ways,
  .starts,
  .pairs {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }

  .starts {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }

  .pairs {
    grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
  }

  .starts .choice {
    display: grid;
    justify-items: center;
    padding: 0.35rem 0 0.45rem;
    font-size: min(1rem, 3.6vw);
    line-height: 1.15;
    text-align: center;
  }

  .picture {
    width: 3.4rem;
    height: 3.4rem;
  }
</style>
