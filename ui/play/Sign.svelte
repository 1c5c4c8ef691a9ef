<!-- The words on the sign over the scores, as large as fit. -->
<script lang="ts">
  import { fitted } from '../core/fitted';
  import type { Announcement } from '../game/wording';

  const { headline, detail, as = 'p' }: Announcement & { as?: 'p' | 'h2' } = $props();
</script>

<div class="sign">
  <svelte:element this={as} class="headline fitted" style={fitted(headline)}>
    {headline}
  </svelte:element>
  <p id="turn-note" class="detail fitted" style={fitted(detail)}>{detail}</p>
</div>

<style>
  .sign {
    --fit-width: 100cqw;
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    align-self: stretch;
    text-align: center;
    text-wrap: balance;
    container: sign / size;
  }

  .headline {
    --largest: 2.15rem;
    --fit-height: min(100cqh - 1.75rem, 64cqh);
    font-family: var(--font-display);
    font-weight: 600;
    word-spacing: normal;
  }

  .detail {
    --largest: 1rem;
    --fit-height: max(1.6rem, 28cqh);
    font-weight: 700;
  }

  @container sign (max-height: 3.3em) {
    .headline {
      --fit-height: 94cqh;
    }

    .detail {
      display: none;
    }
  }
</style>
