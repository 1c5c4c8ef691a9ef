<!-- A modal dialog. It is open for as long as it is mounted. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { Dialog } from 'bits-ui';
  import { onMount, type Snippet } from 'svelte';
  import { screen } from '../core/screen.svelte';
  import { t } from '../text';

  interface Props {
    title: string;
    width?: string;
    onclose: () => void;
    children: Snippet;
    footer?: Snippet;
  }

  const { title, width = '28rem', onclose, children, footer }: Props = $props();
  let body = $state<HTMLElement>();
  let sheet = $state<HTMLElement | null>(null);

  onMount(screen.noteDialog);

  /** The buttons above and below the body are outside it, so their keys would not scroll it. */
  function scrollBody({ key, target }: KeyboardEvent): void {
    const lines = { ArrowUp: -1, ArrowDown: 1, PageUp: -6, PageDown: 6, Home: -1000, End: 1000 }[
      key
    ];
    if (lines && !body?.contains(target as Node)) body?.scrollBy(0, lines * 40);
  }

  function focusFirstChoice(event: Event): void {
    event.preventDefault();
    (sheet?.querySelector<HTMLElement>('[data-autofocus]') ?? sheet)?.focus();
  }
</script>

<Dialog.Root bind:open={() => true, onclose}>
  <Dialog.Portal>
    <Dialog.Overlay class="veil" />
    <Dialog.Content
      class="sheet on-paper"
      style="--width: {width}"
      bind:ref={sheet}
      preventScroll={false}
      interactOutsideBehavior="ignore"
      onkeydown={scrollBody}
      onOpenAutoFocus={focusFirstChoice}
    >
      <header role="none">
        <Dialog.Title level={2} class="sheet-title">{title}</Dialog.Title>
        <Dialog.Close class="button quiet square" aria-label={t('common.close')}>
          <X />
        </Dialog.Close>
      </header>
      <div class="body" bind:this={body}>{@render children()}</div>
      {#if footer}<footer role="none">{@render footer()}</footer>{/if}
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  :global(.veil) {
    position: fixed;
    inset: 0;
    z-index: 10;
    background: var(--veil);
  }

  :global(.sheet) {
    position: fixed;
    inset: 0;
    z-index: 10;
    display: flex;
    flex-direction: column;
    width: min(var(--width), 100vw - 1rem);
    height: fit-content;
    max-height: calc(100vh - 1rem);
    margin: auto;
    border-radius: var(--radius-large);
    outline: none;
    background: var(--paper);
    box-shadow: 0 0.35rem 0 var(--shade);
    animation: appear var(--quick);
  }

  header {
    display: flex;
    align-items: center;
    gap: var(--gap);
    padding-block: 0.8rem 0.2rem;
    padding-inline: 1.25rem 0.7rem;
  }

  header :global(.sheet-title) {
    flex: 1;
    min-width: 0;
    font-family: var(--font-display);
    font-size: 1.5rem;
    font-weight: 600;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .body {
    display: grid;
    flex: 1 1 auto;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    padding: 0.4rem 1.25rem 1.1rem;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }

  footer {
    display: flex;
    align-items: center;
    justify-content: flex-end;
    gap: var(--gap);
    padding: 0.75rem 1.25rem 1rem;
    border-top: 1px solid var(--guide);
  }

  footer :global(.button) {
    flex: none;
    min-width: 6rem;
  }
</style>
