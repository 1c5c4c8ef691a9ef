<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { Appearance, Move } from '../backend';
  import Picture from '../board/Picture.svelte';
  import Select from '../controls/Select.svelte';
  import Sheet from '../controls/Sheet.svelte';
  import { playersOf } from '../game/players';
  import { LANGUAGES, t } from '../text';
  import { settings } from './settings.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const APPEARANCES: Appearance[] = ['system', 'light', 'dark', 'pencil', 'chalkboard', 'contrast'];
  const SWITCHES = ['mute', 'reduceMotion', 'classroom'] as const;

  const SAMPLE: Move[] = [
    { player: 1, line: { column: 0, row: 0, direction: 'across' }, boxes: [] },
    { player: 0, line: { column: 0, row: 0, direction: 'down' }, boxes: [] },
    { player: 1, line: { column: 0, row: 1, direction: 'across' }, boxes: [] },
    { player: 0, line: { column: 1, row: 0, direction: 'down' }, boxes: [{ column: 0, row: 0 }] },
  ];
  const players = playersOf([
    { name: '', colour: 'blue' },
    { name: '', colour: 'orange' },
  ]);

  /** The game is in Rust, so starting the page afresh loses nothing. */
  async function changeLanguage(language: string | null): Promise<void> {
    await settings.change({ language });
    location.reload();
  }
</script>

<Sheet title={t('settings.title')} width="33rem" {onclose}>
  <fieldset>
    <legend>{t('appearance.title')}</legend>
    <div class="themes">
      {#each APPEARANCES as appearance (appearance)}
        {const checked = $derived(settings.now.appearance === appearance)}
        <label class={['choice', { chosen: checked }]}>
          <input
            type="radio"
            name="appearance"
            {checked}
            onchange={() => settings.change({ appearance })}
          />
          <span class="sample" data-theme={settings.themeOf(appearance)}>
            <Picture size={{ columns: 2, rows: 1 }} moves={SAMPLE} {players} />
          </span>
          {t(`appearance.${appearance}`)}
        </label>
      {/each}
    </div>
  </fieldset>
  <Select label={t('settings.language')} bind:value={() => settings.now.language, changeLanguage}>
    <option value={null}>{t('settings.language')}: {t('appearance.system')}</option>
    {#each Object.entries(LANGUAGES) as [code, name] (code)}<option value={code} lang={code}>
        {name}
      </option>{/each}
  </Select>
  {#each SWITCHES as name (name)}
    <label class="choice switch">
      <input
        type="checkbox"
        bind:checked={() => settings.now[name], (on) => settings.change({ [name]: on })}
      />
      <span class={['tick', { on: settings.now[name] }]}><Check strokeWidth={3.5} /></span>
      <b>{t(`settings.${name}`)}</b>
      {#if name === 'classroom'}<small class="soft">{t('settings.classroomAbout')}</small>{/if}
    </label>
  {/each}
</Sheet>

<style>
  .themes {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.4rem;
  }

  .themes .choice {
    padding: 0.35rem;
    font-size: 0.9rem;
    font-weight: 800;
    line-height: 1.1;
    text-align: center;
  }

  .sample {
    display: block;
    height: 3.8rem;
    margin-bottom: 0.3rem;
    border: 1px solid var(--edge);
    border-radius: 0.55rem;
    background: var(--paper);
  }

  .switch {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0 0.7rem;
    margin-block: -0.15rem;
    padding: 0.55rem 0.7rem;
  }

  .switch small {
    grid-column: 2;
  }

  .tick {
    display: grid;
    place-content: center;
    width: 1.5rem;
    height: 1.5rem;
    border: 0.12rem solid var(--edge-strong);
    border-radius: 0.4rem;
    color: transparent;
    font-size: 0.8rem;
  }

  .tick.on {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
