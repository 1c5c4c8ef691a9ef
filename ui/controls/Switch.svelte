<script lang="ts">
  import Check from '@lucide/svelte/icons/check';

  let { on = $bindable(), label, about }: { on: boolean; label: string; about?: string } = $props();
</script>

<label class="choice">
  <input type="checkbox" bind:checked={on} />
  <span class={['tick', { on }]}><Check strokeWidth={3.5} /></span>
  <b>{label}</b>
  {#if about}<small class="soft">{about}</small>{/if}
</label>

<style>
  label {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: center;
    align-items: center;
    gap: 0 0.7rem;
    padding: 0.55rem 0.7rem;
  }

  small {
    grid-column: 2;
  }

  .tick {
    display: grid;
    place-content: center;
    width: 1.5rem;
    height: 1.5rem;
    border: 0.12rem solid var(--edge-strong);
    border-radius: 0.4rem;
    color: transparent;
    font-size: 0.8rem;
  }

  .tick.on {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
