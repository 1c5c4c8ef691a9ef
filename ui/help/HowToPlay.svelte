<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Sheet from '../controls/Sheet.svelte';
  import { playersOf, UNNAMED } from '../core/players';
  import { screen } from '../core/screen.svelte';
  import { t } from '../text';
  import RuleCards from './RuleCards.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const players = playersOf(UNNAMED);
</script>

<Sheet title={t('action.help')} width="46rem" {onclose}>
  <RuleCards {players} />
  <dl aria-label={t('help.controls')}>
    {#each ['pointer', 'keys', 'big'] as const as topic (topic)}
      <dt>{t(`help.${topic}.title`)}</dt>
      <dd class="soft">{t(`help.${topic}.body`)}</dd>
    {/each}
  </dl>
  {#snippet footer()}
    <button class="button" onclick={() => screen.open('firstSteps')}>
      <Play />{t('first.show')}
    </button>
    <button class="button primary" data-autofocus onclick={onclose}>{t('help.done')}</button>
  {/snippet}
</Sheet>

<style>
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 0.35rem 1rem;
    margin-top: 0.4rem;
    font-size: 0.9rem;
  }

  dt {
    font-weight: 800;
  }
</style>
