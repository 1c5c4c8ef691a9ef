<script lang="ts">
  import Speech from '@lucide/svelte/icons/speech';
  import { t } from '../text';
  import { reading } from './reading.svelte';
</script>

<button
  class={['button', 'square', { primary: reading.isOn }]}
  aria-label={t('read.title')}
  aria-pressed={reading.isOn}
  title={t('read.title')}
  onclick={() => reading.turn(!reading.isOn)}
>
  <Speech />
</button>
