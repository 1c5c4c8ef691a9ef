<!-- The large coloured sign that says whose turn it is, or who won. -->
<script lang="ts">
  import type { Colour } from '../backend';

  interface Props {
    colour: Colour | undefined;
    headline: string;
    detail: string;
    /** Draws the eye, for "go again". */
    excited?: boolean;
  }

  const { colour, headline, detail, excited = false }: Props = $props();
</script>

<div class={['banner', { excited }]} data-colour={colour ?? 'none'} aria-hidden="true">
  <p class={['headline', { long: headline.length > 22 }]}>{headline}</p>
  <p id="note" class="detail">{detail}</p>
</div>

<style>
  .banner {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0.2rem;
    height: 7.6rem;
    padding: 0 0.9rem;
    border-radius: var(--radius-large);
    background: var(--player);
    box-shadow: 0 0.25rem 0 color-mix(in srgb, var(--player) 68%, black);
    color: var(--on-player);
    text-align: center;
    contain: strict;
  }

  .headline {
    display: -webkit-box;
    overflow: hidden;
    font-family: var(--font-display);
    font-size: 2.15rem;
    font-weight: 600;
    line-height: 1.27;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .headline.long {
    font-size: 1.55rem;
  }

  .detail {
    overflow: hidden;
    font-weight: 700;
    line-height: 1.2;
    text-overflow: ellipsis;
  }

  .excited .headline {
    animation: pop var(--gentle) var(--spring);
  }

  @container window (max-aspect-ratio: 11/10) or (max-height: 30rem) {
    .banner {
      gap: 0;
      height: 3.7rem;
      border-radius: var(--radius);
    }

    .headline {
      font-size: 1.6rem;
      -webkit-line-clamp: 1;
      line-clamp: 1;
    }

    .headline.long {
      font-size: 1.3rem;
    }

    .detail {
      font-size: 0.92rem;
      white-space: nowrap;
    }
  }
</style>
