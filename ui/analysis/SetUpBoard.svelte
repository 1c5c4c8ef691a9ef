<!-- Draws any position: its lines, who owns each box, whose turn it is and the rules. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Undo from '@lucide/svelte/icons/undo-2';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import AccessibleBoard from '../access/AccessibleBoard.svelte';
  import type { StudySource } from '../backend';
  import ActionButton from '../controls/ActionButton.svelte';
  import ActionRow from '../controls/ActionRow.svelte';
  import Switch from '../controls/Switch.svelte';
  import Layout from '../core/Layout.svelte';
  import Token from '../core/Token.svelte';
  import { t } from '../text';
  import { Draft } from './draft.svelte';
  import type { OpenStudy } from './study.svelte';

  interface Props {
    study: OpenStudy;
    onopen: (source: StudySource) => unknown;
    oncancel: () => void;
  }

  const { study, onopen, oncancel }: Props = $props();
  const { players } = $derived(study);
  const draft = untrack(() => new Draft(study));
</script>

<Layout title={t('analysis.setUp')}>
  {#snippet panel()}
    <p class="how">{t('setUp.how')}</p>
    <div class="choices" role="radiogroup" aria-label={t('setUp.turn')}>
      {#each players as player, seat (seat)}
        <label class={['choice', 'mover', { chosen: draft.turn === seat }]}>
          <input type="radio" name="turn" value={seat} bind:group={draft.turn} />
          <span class="who"><Token {player} /></span>
          <b class="ellipsis">{t('analysis.toMove', { name: player.shortName })}</b>
        </label>
      {/each}
    </div>
    <div class="choices">
      <Switch bind:on={draft.mustTake} label={t('ways.mustTake')} />
      <Switch bind:on={draft.misere} label={t('ways.misere')} />
    </div>
  {/snippet}
  {#snippet stage()}
    <AccessibleBoard
      drawing={draft.drawing}
      {players}
      colour={players[draft.turn]?.colour}
      playable
      coordinates
      coins={false}
      onpick={async (line) => (draft.toggle(line), true)}
    >
      {#snippet over()}
        {#each draft.marks.owners as [box] (`${box.column} ${box.row}`)}
          <!-- With the keys, a box changes hands by rubbing out a side and drawing it again. -->
          <rect
            class="owner"
            aria-hidden="true"
            x={box.column + 0.25}
            y={box.row + 0.25}
            width="0.5"
            height="0.5"
            onpointerdowncapture={(event) => (event.stopPropagation(), draft.swapOwner(box))}
          />
        {/each}
      {/snippet}
    </AccessibleBoard>
  {/snippet}
  {#snippet actions()}
    <ActionRow>
      <ActionButton
        icon={Undo}
        label={t('study.undo')}
        disabled={!draft.canUndo}
        onclick={() => draft.undo()}
      />
      <ActionButton icon={Eraser} label={t('setUp.clear')} onclick={() => draft.clear()} />
    </ActionRow>
    <ActionRow>
      <ActionButton icon={X} label={t('common.cancel')} onclick={oncancel} />
      <ActionButton
        icon={Check}
        label={t('learn.finish')}
        primary
        onclick={() => onopen(draft.source)}
      />
    </ActionRow>
  {/snippet}
</Layout>

<style>
  .how {
    line-height: 1.25;
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(10rem, 100%), 1fr));
    gap: 0.3rem;
  }

  .mover {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.3rem 0.5rem;
  }

  .who {
    display: flex;
  }

  rect.owner {
    fill: transparent;
    cursor: pointer;
    pointer-events: all;
  }
</style>
