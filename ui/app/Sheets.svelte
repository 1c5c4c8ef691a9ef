<!-- The dialog that is open, if any. -->
<script lang="ts">
  import Opponents from '../computer/Opponents.svelte';
  import { lock } from '../core/lock.svelte';
  import { screen } from '../core/screen.svelte';
  import PasteGame from '../files/PasteGame.svelte';
  import RecentFiles from '../files/RecentFiles.svelte';
  import type { Game } from '../game/game.svelte';
  import About from '../help/About.svelte';
  import FirstSteps from '../help/FirstSteps.svelte';
  import HowToPlay from '../help/HowToPlay.svelte';
  import NewGame from '../new-game/NewGame.svelte';
  import TakeBackQuestion from '../play/TakeBackQuestion.svelte';
  import { offer } from '../print/offer.svelte';
  import OfferSheet from '../print/OfferSheet.svelte';
  import PrintSheet from '../print/PrintSheet.svelte';
  import PinQuestion from '../settings/PinQuestion.svelte';
  import SettingsSheet from '../settings/SettingsSheet.svelte';

  const { game }: { game: Game } = $props();
  const onclose = screen.close;
</script>

{#if screen.sheet === 'newGame'}
  <NewGame {game} {onclose} />
{:else if screen.sheet === 'opponents'}
  <Opponents {game} {onclose} />
{:else if screen.sheet === 'recent'}
  <RecentFiles {onclose} />
{:else if screen.sheet === 'settings'}
  <SettingsSheet {onclose} />
{:else if screen.sheet === 'paste'}
  <PasteGame {onclose} />
{:else if screen.sheet === 'print' && offer.handouts.length > 0}
  <OfferSheet handouts={offer.handouts} {onclose} />
{:else if screen.sheet === 'print'}
  <PrintSheet {onclose} />
{:else if screen.sheet === 'help'}
  <HowToPlay {onclose} />
{:else if screen.sheet === 'about'}
  <About {onclose} />
{:else if screen.sheet === 'firstSteps'}
  <FirstSteps
    players={game.players.toSorted((a, b) => Number(!!a.computer) - Number(!!b.computer))}
    {onclose}
  />
{:else if screen.sheet === 'takeBack'}
  <TakeBackQuestion {game} {onclose} />
{/if}

{#if lock.answer}<PinQuestion answer={lock.answer} />{/if}
