<!-- Asks before something that can't be undone. -->
<script lang="ts">
  import { t } from '../text';
  import Sheet from './Sheet.svelte';

  interface Props extends Record<'title' | 'text' | 'yes', string> {
    onyes: () => unknown;
    onclose: () => void;
  }

  const { title, text, yes, onyes, onclose }: Props = $props();
</script>

<Sheet {title} width="25rem" {onclose}>
  <p>{text}</p>
  {#snippet footer()}
    <button class="button" data-autofocus onclick={onclose}>{t('common.cancel')}</button>
    <button class="button danger" onclick={() => (onyes(), onclose())}>{yes}</button>
  {/snippet}
</Sheet>
