<!-- A class's name: typed, or picked from those that there are. -->
<script lang="ts">
  import { LIMITS, type Class } from '../backend';
  import { t } from '../text';

  let { classes, name = $bindable() }: { classes: Class[]; name: string } = $props();
</script>

<label>
  <small>{t('class.name')}</small>
  <input
    class="field"
    type="text"
    name="class"
    dir="auto"
    maxlength={LIMITS.nameLength}
    autocomplete="off"
    bind:value={name}
  />
</label>
{#if classes.length > 0}
  <fieldset aria-label={t('class.name')}>
    {#each classes as known (known.name)}
      <button class="chip" aria-pressed={name === known.name} onclick={() => (name = known.name)}>
        <bdi class="ellipsis">{known.name}</bdi>
      </button>
    {/each}
  </fieldset>
{/if}

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }

  .chip {
    padding-inline: 0.7rem;
  }
</style>
