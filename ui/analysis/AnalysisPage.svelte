<!-- The analysis board: one study at a time, or a position that is being set up for the next. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { commands, type StudySource, type StudyView } from '../backend';
  import { inView } from '../core/inView';
  import { screen } from '../core/screen.svelte';
  import SetUpBoard from './SetUpBoard.svelte';
  import Studies from './Studies.svelte';
  import { OpenStudy } from './study.svelte';
  import StudyBoard from './StudyBoard.svelte';

  const { from = { kind: 'last' } }: { from?: StudySource } = $props();

  let study = $state.raw<OpenStudy>();
  /** The ids of those that this page has left, which Undo goes back to. */
  let earlier = $state.raw<string[]>([]);
  let showsStudies = $state(false);
  let isSettingUp = $state(false);

  function show(view: StudyView): void {
    if (study && study.view.id !== view.id) earlier = [...earlier, study.view.id];
    study = new OpenStudy(view);
    showsStudies = isSettingUp = false;
  }

  async function open(source: StudySource): Promise<void> {
    const outcome = await commands.openStudy(source);
    if (screen.accept(outcome)) show(outcome.data);
  }

  async function reopenEarlier(): Promise<void> {
    const [id, rest] = [earlier.at(-1), earlier.slice(0, -1)];
    if (id) await open({ kind: 'kept', id });
    earlier = rest;
  }

  /** Another page may have changed or deleted it. */
  async function catchUp(): Promise<void> {
    const outcome = await commands.openStudy(study ? { kind: 'kept', id: study.view.id } : from);
    if (outcome.status === 'ok') return study ? study.refresh(outcome.data) : show(outcome.data);
    screen.accept(outcome);
    study = undefined;
    await open({ kind: 'last' });
  }

  async function ondelete(id: string): Promise<void> {
    earlier = earlier.filter((other) => other !== id);
    if (id !== study?.view.id) return;
    const outcome = await commands.openStudy({ kind: 'last' });
    if (screen.accept(outcome)) study = new OpenStudy(outcome.data);
  }

  const isInView = inView();
  $effect(() => {
    if (isInView()) untrack(() => void catchUp());
  });
</script>

{#key study}
  {#if study && isSettingUp}
    <SetUpBoard {study} onopen={open} oncancel={() => (isSettingUp = false)} />
  {:else if study}
    <StudyBoard
      {study}
      onstudy={show}
      onearlier={earlier.length > 0 ? reopenEarlier : undefined}
      onsetup={() => (isSettingUp = true)}
      onstudies={() => (showsStudies = true)}
    />
  {/if}
{/key}

{#if study && showsStudies}
  <Studies current={study.view} onopen={open} {ondelete} onclose={() => (showsStudies = false)} />
{/if}
