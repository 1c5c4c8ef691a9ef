<!-- The stickers of each land. A tap makes one the player's mark. -->
<script lang="ts">
  import pictures from 'virtual:pictures';
  import { commands, type Journey } from '../backend';
  import Sheet from '../controls/Sheet.svelte';
  import Face from '../core/Face.svelte';
  import { family } from '../core/family.svelte';
  import Token from '../core/Token.svelte';
  import { t } from '../text';
  import { traveller } from './traveller';

  const { journey, onclose }: { journey: Journey; onclose: () => void } = $props();

  let symbol = $derived(journey.symbol);

  async function wear(sticker: string): Promise<void> {
    if ((await family.change(commands.wearSticker(family.learnerId, sticker))) !== undefined)
      symbol = sticker;
  }
</script>

<Sheet title={t('album.title')} width="42rem" {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (an empty album has nothing else to scroll by) -->
  <p class="wearing" tabindex="0">
    {#key symbol}<span><Token player={traveller({ ...journey, symbol })} /></span>{/key}
    {t('album.how')}
  </p>
  {#each journey.lands as { host, stops } (host)}
    <div class="land" role="group" aria-label={t(`land.${host}`)}>
      <Face character={host} />
      {#each stops as { id, sticker, stars } (id)}
        {#if stars > 0}
          <button
            aria-label={sticker}
            aria-pressed={sticker === symbol}
            onclick={() => wear(sticker)}
          >
            <img src={pictures.get(sticker)} alt="" draggable="false" />
          </button>
        {:else}
          <span class="gap"></span>
        {/if}
      {/each}
    </div>
  {/each}
</Sheet>

<style>
  .wearing {
    display: flex;
    align-items: center;
    gap: 0.7rem;
  }

  .wearing span {
    display: flex;
    font-size: 1.7rem;
    animation: pop var(--gentle) var(--spring);
  }

  .land {
    display: grid;
    grid-template-columns: repeat(9, minmax(0, 1fr));
    align-items: center;
    gap: min(0.5rem, 1vw);
  }

  .land :global(img) {
    display: block;
    width: 100%;
    height: auto;
  }

  button,
  .gap {
    aspect-ratio: 1;
    border: 0.14rem solid var(--edge);
    border-radius: 50%;
  }

  .gap {
    border-style: dashed;
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
    box-shadow: 0 0 0 0.16rem var(--accent);
  }
</style>
