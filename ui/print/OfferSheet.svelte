<script lang="ts">
  import { t } from '../text';
  import { choices } from './choices.svelte';
  import type { Handout } from './offer.svelte';
  import OutputSheet from './OutputSheet.svelte';
  import PaperSelect from './PaperSelect.svelte';

  const { handouts, onclose }: { handouts: Handout[]; onclose: () => void } = $props();

  let chosen = $state(0);
  const job = $derived.by(() => {
    const [handout, { paper }] = [handouts[chosen], choices];
    if (!handout || !paper) return null;
    const [[subject, words], ...then] = handout.sheets;
    return { subject, words, paper, then };
  });
</script>

<OutputSheet {job} {onclose}>
  <fieldset aria-label={t('print.kind')}>
    {#each handouts as { label, about }, index (index)}
      <label class={['choice', { chosen: chosen === index }]}>
        <input type="radio" name="handout" value={index} bind:group={chosen} />
        <b>{label}</b>
        {#if about}<small class="soft">{about}</small>{/if}
      </label>
    {/each}
  </fieldset>
  <PaperSelect />
</OutputSheet>

<style>
  fieldset {
    display: grid;
    gap: 0.4rem;
    margin-bottom: 0.7rem;
  }

  .choice {
    display: grid;
    padding: 0.65rem 0.8rem;
  }
</style>
