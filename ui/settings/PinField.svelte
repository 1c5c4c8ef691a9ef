<script lang="ts">
  import { PROGRAM } from '../core/platform';
  import { t } from '../text';

  interface Props {
    pin: string;
    /** What is wrong with the last one given. */
    problem: string;
    /** A new one is in plain view, so that a slip is seen. */
    isNew?: boolean;
    onsubmit: () => unknown;
  }

  let { pin = $bindable(), problem, isNew, onsubmit }: Props = $props();
</script>

<form id="pin" onsubmit={(event) => (event.preventDefault(), onsubmit())}>
  <input
    class="field"
    type={isNew ? 'text' : 'password'}
    inputmode="numeric"
    autocomplete="off"
    dir="ltr"
    aria-label={t('pin.name')}
    aria-invalid={!!problem}
    data-autofocus
    bind:value={pin}
  />
  <p role="alert">{problem}</p>
</form>
<small class="soft">{t('pin.forgotten', { text: `\n${PROGRAM} --forget-pin` })}</small>

<style>
  input {
    font-size: 1.4rem;
    letter-spacing: 0.3em;
    text-align: center;
  }

  small {
    white-space: pre-line;
  }

  p {
    color: var(--danger);
    font-weight: 700;
  }
</style>
