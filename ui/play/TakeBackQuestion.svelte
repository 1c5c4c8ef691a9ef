<script lang="ts">
  import Sheet from '../controls/Sheet.svelte';
  import { agreeToTakeBack } from '../game/actions';
  import type { Game } from '../game/game.svelte';
  import { t } from '../text';

  const { game, onclose }: { game: Game; onclose: () => void } = $props();

  function agree(): void {
    void agreeToTakeBack(game);
    onclose();
  }
</script>

<Sheet title={t('takeBack.title')} width="25rem" {onclose}>
  <p>{t(game.people === 1 ? 'takeBack.bodyAlone' : 'takeBack.body')}</p>
  {#snippet footer()}
    <button class="button" onclick={onclose}>{t('takeBack.no')}</button>
    <button class="button primary" data-autofocus onclick={agree}>
      {t(game.people === 1 ? 'takeBack.yesAlone' : 'takeBack.yes')}
    </button>
  {/snippet}
</Sheet>
