<!-- What a stop of the journey has just earned: its sticker, and stars for how it was played. -->
<script lang="ts">
  import pictures from 'virtual:pictures';
  import Star from '../art/Star.svelte';
  import type { Reward } from '../backend';
  import { t } from '../text';

  const { reward }: { reward: Reward } = $props();
</script>

<div class="reward gives-first" role="img" aria-label={t('journey.reward', { ...reward })}>
  <div>
    <img src={pictures.get(reward.sticker)} alt="" draggable="false" />
    {#each [1, 2, 3] as star (star)}
      <span style:--order={star}><Star earned={star <= reward.stars} /></span>
    {/each}
  </div>
</div>

<style>
  .reward {
    --least: 1.8rem;
    height: 5.2rem;
    border-radius: var(--radius);
    outline: 0.14rem solid var(--coin);
    outline-offset: -0.14rem;
    background: var(--floor);
    container: reward / size;
  }

  :global([data-layout='tall']) .reward {
    height: 3rem;
  }

  .reward > div {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 0.1em;
    font-size: min(62cqh, 18cqw);
  }

  img {
    width: 1.45em;
    margin-inline-end: 0.15em;
    animation: arrive 0.7s var(--spring);
  }

  span {
    display: flex;
    animation: arrive 0.4s var(--spring) calc(var(--order) * 0.22s) backwards;
  }

  :global([data-still]) span {
    animation: none;
  }

  @keyframes arrive {
    from {
      transform: scale(0) rotate(-90deg);
    }
  }
</style>
