<!-- To the start, one move back, one move on, and to the end. -->
<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import ActionButton from '../controls/ActionButton.svelte';
  import { t } from '../text';

  interface Props {
    canGoBack: boolean;
    canGoOn: boolean;
    /** Either end is infinitely many moves away. */
    onstep: (by: number) => void;
    /** Leaves out the two ends, where there is no room for them. */
    brief?: boolean;
  }

  const { canGoBack, canGoOn, onstep, brief }: Props = $props();

  const STEPS = [
    { by: -Infinity, icon: ChevronFirst, name: 'start' },
    { by: -1, icon: ChevronLeft, name: 'back' },
    { by: 1, icon: ChevronRight, name: 'forward' },
    { by: Infinity, icon: ChevronLast, name: 'end' },
  ] as const;
</script>

{#each STEPS.filter(({ by }) => !brief || Number.isFinite(by)) as { by, icon, name } (name)}
  <ActionButton
    {icon}
    label={t(`step.${name}`)}
    iconOnly
    disabled={!(by < 0 ? canGoBack : canGoOn)}
    onclick={() => onstep(by)}
  />
{/each}
