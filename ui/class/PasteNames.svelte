<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { commands, type Class, type ClassPreview, type ListChoices } from '../backend';
  import Sheet from '../controls/Sheet.svelte';
  import Switch from '../controls/Switch.svelte';
  import ClassName from '../core/ClassName.svelte';
  import { family } from '../core/family.svelte';
  import { guarded } from '../core/lock.svelte';
  import { screen } from '../core/screen.svelte';
  import { t } from '../text';
  import { wordError } from '../text/errors';

  interface Props {
    /** Those that there are, which a late pupil may join. */
    classes: Class[];
    onadded: (className: string) => unknown;
    onclose: () => void;
  }

  const { classes, onadded, onclose }: Props = $props();

  const GUESS: ListChoices = { hasHeading: null, columns: null, eachCellIsAName: null };

  let name = $state('');
  let text = $state('');
  let choices = $state.raw(GUESS);
  let preview = $state.raw<ClassPreview>();
  let problem = $state('');
  const count = $derived(preview?.isHere.filter((isHere) => !isHere).length ?? 0);
  const lacksName = $derived(classes.length > 0 && !name.trim());

  // The old preview stays up meanwhile, so that a choice keeps the focus.
  $effect(() => {
    let isWanted = true;
    void commands.previewClass(name, text, choices).then((outcome) => {
      if (!isWanted) return;
      preview = outcome.status === 'ok' ? outcome.data : undefined;
      problem = outcome.status === 'ok' ? '' : wordError(outcome.error).cause;
    });
    return () => (isWanted = false);
  });

  function toggleColumn(chosen: number[], column: number): void {
    const columns = chosen.includes(column)
      ? chosen.filter((it) => it !== column)
      : [...chosen, column];
    choices = { ...choices, columns };
  }

  async function add(): Promise<void> {
    const added = await family.change(guarded(() => commands.addClass(name, text, choices)));
    if (added === undefined) return;
    screen.say(t('class.added', { count: added }));
    onadded(name.trim());
    onclose();
  }
</script>

<Sheet title={t('class.paste')} width="50rem" {onclose}>
  <div class="columns">
    <div class="side">
      <textarea
        class="field"
        dir={text ? 'auto' : undefined}
        wrap="off"
        spellcheck="false"
        aria-label={t('class.list')}
        placeholder={t('class.list')}
        data-autofocus
        bind:value={() => text, (typed) => ([text, choices] = [typed, GUESS])}></textarea>
      <ClassName {classes} bind:name />
      <small class="soft">{t('class.nameAbout')}</small>
    </div>
    <div class="side">
      {#if problem}
        <p class="problem" role="alert">{problem}</p>
      {:else if preview && text.trim()}
        {const { list, isHere } = $derived(preview)}
        <Switch
          label={t('class.hasHeading')}
          bind:on={() => list.hasHeading, (hasHeading) => (choices = { ...choices, hasHeading })}
        />
        {#if list.firstRow.length > 1}
          <Switch
            label={t('class.eachCell')}
            bind:on={
              () => list.eachCellIsAName,
              (eachCellIsAName) => (choices = { ...choices, eachCellIsAName })
            }
          />
        {/if}
        {#if list.firstRow.length > 1 && !list.eachCellIsAName}
          <fieldset>
            <legend>{t('class.columns')}</legend>
            {#each list.firstRow as cell, column (column)}
              <button
                class="chip"
                aria-pressed={list.columns.includes(column)}
                onclick={() => toggleColumn(list.columns, column)}
              >
                <bdi class="ellipsis">{cell || column + 1}</bdi>
              </button>
            {/each}
            {#if list.columns.length > 1}
              <button
                class="chip"
                onclick={() => (choices = { ...choices, columns: list.columns.toReversed() })}
              >
                <ArrowLeftRight />{t('class.swap')}
              </button>
            {/if}
          </fieldset>
        {/if}
        <ol aria-label={t('class.preview')}>
          {#each list.names as pupil, index (index)}
            <li class={{ soft: isHere[index] }}>
              <bdi>{pupil}</bdi>
              {#if isHere[index]}<small>{t('class.isHere')}</small>{/if}
            </li>
          {/each}
        </ol>
        {#if count === 0 && isHere.length > 0}<small class="soft">{t('class.allHere')}</small>{/if}
      {:else}
        <p class="soft">{t('class.howTo')}</p>
      {/if}
    </div>
  </div>
  {#snippet footer()}
    {#if lacksName && text.trim()}<small role="status">{t('class.nameFirst')}</small>{/if}
    <button class="button primary" disabled={count === 0 || lacksName} onclick={add}>
      <UserPlus />{t('class.add', { count })}
    </button>
  {/snippet}
</Sheet>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    align-items: start;
    gap: 1rem;
  }

  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }

  textarea {
    height: min(17rem, 40vh);
    padding-block: 0.5rem;
    resize: none;
    tab-size: 12;
  }

  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }

  legend {
    margin-bottom: 0.2rem;
    font: inherit;
    font-size: 0.9rem;
  }

  .chip {
    padding-inline: 0.7rem;
  }

  ol {
    padding: 0;
    font-weight: 700;
    list-style: decimal inside;
    columns: 10rem;
  }

  li small {
    font-weight: 500;
    white-space: nowrap;
  }

  .problem {
    color: var(--danger);
    font-weight: 700;
  }
</style>
