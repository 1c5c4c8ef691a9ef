<!-- A card on which the coach speaks. -->
<script lang="ts">
  import BadgeCheck from '@lucide/svelte/icons/badge-check';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { scrolls } from '../core/scrolls';
  import ReadAloud from '../sound/ReadAloud.svelte';
  import { t } from '../text';

  interface Props {
    title?: string;
    text: string;
    /** What to do next time. */
    advice?: string[];
    /** Small print. */
    detail?: string;
    /** What it marks on the board, in words that only a screen reader gets. */
    marks?: string;
    tone?: 'plain' | 'good' | 'bad';
    /** Left out where the text makes no claim about best play. */
    proved?: boolean;
    /** Keeps one height in a tall window, so that the board stays still as the text changes. */
    steady?: boolean;
    onclose?: () => void;
    children?: Snippet;
  }

  const {
    title,
    text,
    advice = [],
    detail,
    marks,
    tone = 'plain',
    proved,
    steady,
    onclose,
    children,
  }: Props = $props();
</script>

{#snippet certainty()}
  {#if proved !== undefined}
    <small class="soft">
      {#if proved}<BadgeCheck />{/if}{t(proved ? 'coach.proved' : 'coach.estimated')}
    </small>
  {/if}
{/snippet}

<ReadAloud text={[text, ...advice].join(' ')} />
<section class={['note', 'gives', 'on-paper', tone, { steady }]}>
  <div id="note" class="words" aria-live="polite" {@attach scrolls}>
    {#if onclose}
      <button
        class="button quiet square soft close"
        aria-label={t('common.close')}
        onclick={onclose}
      >
        <X />
      </button>
    {/if}
    <!-- New elements for new words, as in Spoken.svelte. -->
    {#key `${title} ${text}`}
      {#if title}
        <!-- First, so that it is in view however long the text is. -->
        <span class="corner">{@render certainty()}</span>
        <h2>{title}</h2>
      {/if}
      <p>
        {text}
        {#if !title}{@render certainty()}{/if}
      </p>
    {/key}
    {#each advice as words (words)}<p class="advice">{words}</p>{/each}
    {#key detail}{#if detail}<p class="detail soft">{detail}</p>{/if}{/key}
    {#key marks}{#if marks}<p class="unseen">{marks}</p>{/if}{/key}
  </div>
  {#if children}<div class="buttons">{@render children()}</div>{/if}
</section>

<style>
  .note {
    --tone: var(--mark-note);
    --target: var(--finger, 2.2rem);
    position: relative;
    gap: 0.4rem;
    padding: 0.3rem 0.3rem 0.4rem;
    border-inline-start: 0.35rem solid var(--tone);
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow: 0 0.15rem 0 var(--edge);
    container: note / inline-size;
  }

  .good {
    --tone: var(--mark-good);
  }

  .bad {
    --tone: var(--mark-bad);
  }

  .words {
    position: relative;
    flex: auto;
    padding: 0.3rem 0.45rem;
    overflow: hidden auto;
    outline-offset: -0.1rem;
    overflow-wrap: anywhere;
  }

  h2 {
    margin-bottom: 0.2rem;
    font-size: 1.15rem;
  }

  small {
    font-size: min(0.8rem, 5.5cqw);
    white-space: nowrap;
  }

  small :global(svg) {
    margin-inline-end: 0.2em;
    vertical-align: -0.27em;
  }

  .corner {
    float: inline-end;
    margin-inline-start: 0.4rem;
  }

  .advice {
    margin-top: 0.35rem;
    font-weight: 800;
  }

  .detail {
    margin-top: 0.3rem;
    font-size: 0.82em;
  }

  .close {
    float: inline-end;
    margin-block: -0.3rem;
    margin-inline-end: -0.3rem;
    outline-offset: -0.2rem;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 0.4rem;
    padding: 0 0.45rem 0.3rem;
    font-size: 0.9rem;
  }

  .buttons > :global(.button) {
    flex: auto;
    padding: 0 0.55em;
  }

  :global(:root:not([data-layout='roomy'])) {
    .note {
      --target: var(--finger, clamp(1.5rem, 6vh, 2.1rem));
      gap: 0.1rem;
      padding: 0.1rem;
      font-size: clamp(0.85rem, 3vh, 1em);
      line-height: 1.22;
    }

    h2 {
      margin: 0;
      font-size: 1.08em;
    }

    .buttons {
      flex-wrap: nowrap;
      gap: 0.25rem;
      padding-inline: 0.3rem;
      font-size: 0.85em;
    }

    .buttons > :global(.button) {
      border-radius: 0.55rem;
    }
  }

  :global([data-layout='tall']) .steady {
    height: clamp(6.4rem, var(--spare), 10rem);
  }
</style>
