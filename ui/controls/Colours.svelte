<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { COLOURS, type Colour } from '../backend';
  import { t } from '../text';

  let { value = $bindable(), label }: { value: Colour; label: string } = $props();
  const name = $props.id();
</script>

<div class="colours" role="radiogroup" aria-label={label}>
  {#each COLOURS as colour (colour)}
    <label class="choice" data-colour={colour} title={t(`colour.${colour}`)}>
      <input
        type="radio"
        {name}
        aria-label={t(`colour.${colour}`)}
        checked={value === colour}
        onchange={() => (value = colour)}
      />
      {#if value === colour}<Check strokeWidth={3.5} />{/if}
    </label>
  {/each}
</div>

<style>
  .colours {
    display: flex;
    gap: 0.2rem;
  }

  .choice {
    display: grid;
    place-content: center;
    width: var(--swatch, var(--finger, 1.8rem));
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--player);
    color: var(--on-player);
    font-size: 0.8rem;
  }
</style>
