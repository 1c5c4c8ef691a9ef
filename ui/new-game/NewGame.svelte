<script lang="ts">
  import { commands } from '../backend';
  import { asked } from '../core/asked.svelte';
  import type { Game } from '../game/game.svelte';
  import { Draft } from './draft.svelte';
  import PlanSheet from './PlanSheet.svelte';

  const { game, onclose }: { game: Game; onclose: () => void } = $props();

  const plan = asked(commands.planGame);
  const draft = $derived(plan.answer && new Draft(plan.answer));
</script>

{#if draft}
  <PlanSheet {draft} endsAGame={game.status.moveCount > 0 && !game.isOver} {onclose} />
{/if}
