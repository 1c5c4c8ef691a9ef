<script lang="ts">
  /** `refusal` says why the text was not used, until it is changed. */
  let {
    text = $bindable(),
    refusal = $bindable(),
    label,
  }: Record<'text' | 'refusal' | 'label', string> = $props();
</script>

<label>
  <small>{label}</small>
  <textarea
    class="field"
    dir="ltr"
    spellcheck="false"
    placeholder="3x2 a1-b1 b1-b2"
    aria-invalid={!!refusal}
    data-autofocus
    bind:value={text}
    oninput={() => (refusal = '')}></textarea>
</label>
{#if refusal}<p role="alert">{refusal}</p>{/if}

<style>
  small {
    display: block;
    margin-bottom: 0.3rem;
  }

  textarea {
    display: block;
    height: 6rem;
    padding-block: 0.5em;
    resize: none;
  }

  p {
    color: var(--danger);
  }
</style>
