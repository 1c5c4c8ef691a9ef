<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import { commands, LIMITS, type Size, type System, type Who } from '../backend';
  import Select from '../controls/Select.svelte';
  import Sheet from '../controls/Sheet.svelte';
  import Switch from '../controls/Switch.svelte';
  import { followClasses } from '../core/classes.svelte';
  import { family } from '../core/family.svelte';
  import { screen } from '../core/screen.svelte';
  import SizePicker from '../new-game/SizePicker.svelte';
  import { t } from '../text';
  import { Choice } from './choice.svelte';
  import Entrants from './Entrants.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const KINDS = ['allPlayAll', 'knockout', 'swiss'] as const;
  /** More than this would be a long time all playing all. */
  const FAMILY = 6;

  let name = $state('');
  const choice = new Choice(family.profiles.map(({ id }): Who => ({ kind: 'profile', id })));
  let pickedKind = $state<System['kind']>();
  let pickedRounds = $state<number>();
  let twice = $state(false);
  let fair = $state(false);
  let boxes = $state.raw<Size | null>({ columns: 4, rows: 4 });
  let isDrawing = $state(false);

  const entrants = $derived(choice.all);
  const kind = $derived(pickedKind ?? (entrants.length > FAMILY ? 'swiss' : 'allPlayAll'));
  /** Enough to leave one player who has won them all. */
  const rounds = $derived(pickedRounds ?? Math.ceil(Math.log2(Math.max(entrants.length, 2))));
  const classes = followClasses();
  const profiles = $derived(entrants.flatMap((who) => (who.kind === 'profile' ? [who.id] : [])));
  const ownClass = $derived(
    classes.all?.find(
      ({ pupils }) => profiles.length > 1 && profiles.every((id) => pupils.includes(id)),
    ),
  );
  const usualName = $derived(
    ownClass?.name ?? t(entrants.length > FAMILY ? 'cup.clubName' : 'cup.familyName'),
  );

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!boxes || isDrawing) return;
    isDrawing = true;
    const system: System =
      kind === 'swiss' ? { kind, rounds } : kind === 'knockout' ? { kind } : { kind, twice };
    const outcome = await commands.createTournament({
      name: name.trim() || usualName,
      system,
      boxes,
      fair,
      entrants,
    });
    isDrawing = false;
    if (!screen.accept(outcome)) return;
    onclose();
    screen.visit({ name: 'tournament', id: outcome.data });
  }
</script>

<Sheet title={t('cup.new')} width="46rem" {onclose}>
  <form id="new-tournament" {onsubmit}>
    <input
      class="field"
      type="text"
      name="title"
      dir={name ? 'auto' : undefined}
      maxlength={LIMITS.nameLength}
      autocomplete="off"
      placeholder={usualName}
      aria-label={t('page.name')}
      bind:value={name}
    />
    <fieldset class="columns" aria-label={t('cup.system')}>
      {#each KINDS as system (system)}
        <label class={['choice', { chosen: kind === system }]}>
          <input
            type="radio"
            name="system"
            checked={kind === system}
            onchange={() => (pickedKind = system)}
          />
          <b>{t(`cup.${system}`)}</b>
          <small class="soft">{t(`cup.${system}.about`)}</small>
        </label>
      {/each}
    </fieldset>
    <fieldset>
      <legend>{t('new.players')}</legend>
      <Entrants {choice} classes={classes.all} />
    </fieldset>
    <div class="columns">
      <Switch label={t('ways.fair')} about={t('ways.fairAbout')} bind:on={fair} />
      {#if kind === 'allPlayAll'}
        <Switch label={t('cup.twice')} about={t('cup.twiceAbout')} bind:on={twice} />
      {:else if kind === 'swiss'}
        <Select
          label={t('cup.length')}
          bind:value={() => rounds, (count) => (pickedRounds = count)}
        >
          {#each { length: LIMITS.swissRounds }, index (index)}
            <option value={index + 1}>{t('cup.rounds', { count: index + 1 })}</option>
          {/each}
        </Select>
      {/if}
    </div>
    <SizePicker bind:size={boxes} />
  </form>
  {#snippet footer()}
    <small class="soft count">{t('cup.entrants', { count: entrants.length })}</small>
    <button class="button primary" form="new-tournament" disabled={!boxes || entrants.length < 2}>
      <Shuffle />{t('cup.draw')}
    </button>
  {/snippet}
</Sheet>

<style>
  form {
    margin-bottom: -0.5rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(12rem, 100%), 1fr));
    gap: 0.4rem;
  }

  fieldset > .choice {
    display: grid;
    align-content: start;
    padding: 0.55rem 0.7rem;
  }

  .count {
    flex: 1;
  }
</style>
