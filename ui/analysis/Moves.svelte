<!-- A study's moves and variations, with the comment on the one that is shown. -->
<script lang="ts">
  import ArrowBigUp from '@lucide/svelte/icons/arrow-big-up';
  import MessageSquare from '@lucide/svelte/icons/message-square';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { untrack } from 'svelte';
  import { lineName } from '../access/describing';
  import { LIMITS } from '../backend';
  import { t } from '../text';
  import { entriesOf } from './moveList';
  import type { OpenStudy } from './study.svelte';

  const { study }: { study: OpenStudy } = $props();
  const { view, at, players } = $derived(study);

  /** A huge game lists only the moves around the one that is shown. */
  const MOST_LISTED = 400;

  const entries = $derived(entriesOf(study.children));
  const first = $derived.by(() => {
    const index = entries.findIndex((entry) => typeof entry === 'object' && entry.node === at);
    return Math.max(Math.floor((2 * index) / MOST_LISTED) - 1, 0) * (MOST_LISTED / 2);
  });

  let field = $state<HTMLTextAreaElement>();
  const comment = $derived(view.nodes[at]?.comment ?? '');
  // What comes back from the backend can be some letters behind the typing.
  $effect(() => {
    const text = comment;
    if (field && document.activeElement !== field) field.value = text;
  });
  $effect(() => {
    void study.sketch;
    if (field) field.value = untrack(() => comment);
  });
</script>

<section class="moves gives-first on-paper" aria-label={t('study.moves')}>
  <div class="list" dir={entries.length > 0 ? 'ltr' : undefined}>
    {#each entries.slice(first, first + 1.5 * MOST_LISTED) as entry, index (first + index)}
      {#if typeof entry === 'string'}
        <span class="soft">{entry}</span>
      {:else}
        {const node = $derived(view.nodes[entry.node])}
        <button
          class={{ side: entry.depth > 0 }}
          data-colour={players[node?.played?.player ?? 0]?.colour}
          aria-current={entry.node === at}
          tabindex={entry.node === Math.max(at, 1) ? 0 : -1}
          title={node?.comment || undefined}
          onclick={() => study.goTo(entry.node)}
          {@attach (move) => void (entry.node === at && move.scrollIntoView({ block: 'nearest' }))}
        >
          <small>{entry.number}</small>
          {node?.played && lineName(node.played.line)}
          {#if node?.comment}<MessageSquare aria-label={t('study.comment')} />{/if}
        </button>
      {/if}
    {:else}
      <p class="soft">{t('study.empty')}</p>
    {/each}
  </div>
  <div class="tools">
    <textarea
      class="field"
      dir="auto"
      maxlength={LIMITS.commentLength}
      aria-label={t('study.comment')}
      placeholder={t('study.comment')}
      bind:this={field}
      oninput={({ currentTarget }) => study.comment(currentTarget.value)}></textarea>
    <button
      class="button square"
      aria-label={t('study.promote')}
      title={t('study.promote')}
      disabled={study.isOnMainLine}
      onclick={() => study.edit({ kind: 'promote' })}
    >
      <ArrowBigUp />
    </button>
    <button
      class="button square"
      aria-label={t('study.deleteMove')}
      title={t('study.deleteMove')}
      disabled={at === 0}
      onclick={() => study.edit({ kind: 'delete' })}
    >
      <Trash />
    </button>
  </div>
</section>

<style>
  .moves {
    --target: var(--finger, 2rem);
    --least: calc(2.7rem + var(--target));
    flex: 1 1 0;
    gap: 0.3rem;
    padding: 0.35rem;
    border-radius: var(--radius);
    outline: var(--outline);
    background: var(--paper);
    box-shadow: 0 0.15rem 0 var(--edge);
    font-size: 0.88rem;
  }

  :global([data-layout='tall']) .moves {
    flex-basis: var(--least);
  }

  .list {
    display: flex;
    flex: 1 1 0;
    flex-wrap: wrap;
    align-content: start;
    align-items: center;
    gap: 0.1rem;
    overflow: hidden auto;
  }

  .list button {
    display: flex;
    align-items: center;
    gap: 0.25em;
    min-height: 1.55rem;
    padding: 0 0.3em;
    border-bottom: 0.14rem solid var(--player);
    border-radius: 0.3rem 0.3rem 0 0;
    outline-offset: -0.15rem;
    font-weight: 800;
    white-space: nowrap;
  }

  .list .side {
    border-bottom-style: dotted;
    font-weight: 500;
  }

  .list small {
    font-size: 0.8em;
    font-weight: 500;
  }

  .list :global(.lucide) {
    font-size: 0.7em;
  }

  .list button:hover {
    background: var(--sunken);
  }

  .list button[aria-current='true'] {
    background: var(--player);
    color: var(--on-player);
  }

  p {
    padding: 0 0.3rem;
    line-height: 1.2;
  }

  .tools {
    display: flex;
    align-items: end;
    gap: 0.3rem;
  }

  .tools .button {
    flex: none;
    margin-bottom: 0.15rem;
  }

  textarea {
    height: calc(var(--target) + 0.15rem);
    padding: 0.3em 0.5em;
    font-weight: 600;
    line-height: 1.25;
    resize: none;
  }

  :global([data-layout='roomy']) textarea:is(:focus, :not(:placeholder-shown)) {
    height: 3.1rem;
  }
</style>
