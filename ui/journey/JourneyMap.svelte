<!-- All the lands, one under the other. It opens at the next stop. -->
<script lang="ts">
  import Character from '../art/Character.svelte';
  import Land from '../art/Land.svelte';
  import { trailOf, type Place } from '../art/trail';
  import type { Journey } from '../backend';
  import ReadAloud from '../sound/ReadAloud.svelte';
  import { t } from '../text';
  import { traveller } from './traveller';
  import MapStop from './MapStop.svelte';

  const { journey }: { journey: Journey } = $props();

  const at = ({ x, y }: Place): string => `left: ${x / 10}%; top: ${y / 6.4}%`;
  const here = $derived(
    journey.lands.find(({ stops }) => stops.some(({ id }) => id === journey.next)),
  );
</script>

<ReadAloud text={here ? `${t(`land.${here.host}`)}\n${t('journey.tap')}` : t('journey.done')} />
{#if !here}<p class="done">{t('journey.done')}</p>{/if}
<div class="map">
  {#each journey.lands as land, index (land.host)}
    {const { host, stops } = $derived(land)}
    {const trail = $derived(trailOf(host))}
    {const first = $derived(journey.lands.slice(0, index).flatMap((it) => it.stops).length + 1)}
    {const mood = $derived(stops.at(-1)?.stars ? 'congratulating' : 'calm')}
    <section aria-label={t(`land.${host}`)}>
      <Land animal={host} />
      <div class="host" style={at(trail.host)}><Character animal={host} {mood} /></div>
      <ol role="list">
        {#each stops as stop, step (stop.id)}
          <li style={at(trail.stops[step] ?? trail.host)}>
            <MapStop
              {stop}
              number={first + step}
              isGate={step === stops.length - 1}
              traveller={stop.id === journey.next ? traveller(journey) : undefined}
            />
          </li>
        {/each}
      </ol>
    </section>
  {/each}
</div>

<style>
  .map {
    overflow: hidden;
    border-radius: var(--radius-large);
    direction: ltr;
    container: map / inline-size;
  }

  section {
    position: relative;
  }

  .host,
  li {
    position: absolute;
    z-index: 1;
    translate: -50% -50%;
  }

  .host {
    width: 19%;
    aspect-ratio: 1;
  }

  .done {
    margin-bottom: 0.5rem;
    font-family: var(--font-display);
    font-size: 1.25rem;
    text-align: center;
  }
</style>
