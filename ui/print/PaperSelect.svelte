<script lang="ts">
  import type { Paper } from '../backend';
  import Select from '../controls/Select.svelte';
  import { settings } from '../core/settings.svelte';
  import { t } from '../text';
  import { choices } from './choices.svelte';

  function choose(paper: Paper | null): void {
    choices.paper = paper;
    void settings.change({ paper });
  }
</script>

<small>{t('print.paper')}</small>
<Select label={t('print.paper')} bind:value={() => choices.paper, choose}>
  <option value="a4">A4</option>
  <option value="letter">{t('print.letter')}</option>
</Select>
