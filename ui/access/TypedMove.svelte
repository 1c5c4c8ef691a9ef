<!-- A field under the board for typing lines, such as a1-b1. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { commands, type Line, type Size } from '../backend';
  import { isSameBoard } from '../board/shape';
  import Spoken from '../controls/Spoken.svelte';
  import { t } from '../text';

  interface Props {
    size: Size;
    /** Resolves to a reason if the line is not drawn. */
    online: (line: Line) => Promise<string | null>;
    onclose: () => void;
  }

  const { size, online, onclose }: Props = $props();

  let text = $state('');
  let refusal = $state<string | null>(null);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const typed = text;
    text = '';
    refusal = null;
    const outcome = await commands.parsePosition(typed, size);
    const moves = outcome.status === 'ok' ? outcome.data.moves : [];
    const isHere = outcome.status === 'ok' && isSameBoard(outcome.data.boxes, size);
    const line = isHere && moves.length === 1 && moves[0]?.line;
    refusal = line ? await online(line) : t('typed.notALine', { text: typed });
  }
</script>

<form class="typed" {onsubmit}>
  <input
    class="field"
    type="text"
    dir="ltr"
    maxlength="24"
    autocomplete="off"
    spellcheck="false"
    aria-label={t('typed.label')}
    aria-invalid={refusal !== null}
    placeholder="a1-b1"
    bind:value={text}
    onkeydown={(event) => event.key === 'Escape' && onclose()}
    {@attach (field) => field.focus()}
  />
  <div class={['soft', { refusal }]} aria-live="assertive">
    <Spoken text={refusal ?? t('typed.label')} />
  </div>
  <button
    type="button"
    class="button quiet square"
    aria-label={t('common.close')}
    onclick={onclose}
  >
    <X />
  </button>
</form>

<style>
  form {
    --target: var(--finger, 2.2rem);
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.2rem 0.3rem 0.35rem 0.6rem;
  }

  input {
    flex: none;
    width: 6rem;
  }

  div {
    flex: 1;
    font-size: smaller;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  /* On a small board the words would leave the grid no room. */
  @container room (max-width: 22em) {
    form {
      --target: var(--finger, 1.8rem);
      flex-wrap: wrap;
      gap: 0 0.2rem;
    }

    input {
      flex: 1;
    }

    div {
      flex-basis: 100%;
      order: 1;
      max-height: 0;
      overflow: hidden;
    }

    .refusal {
      max-height: 2.2em;
    }
  }
</style>
