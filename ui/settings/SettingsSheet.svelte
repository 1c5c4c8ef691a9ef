<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Upload from '@lucide/svelte/icons/upload';
  import type { Appearance, Move, TextSize } from '../backend';
  import Picture from '../board/Picture.svelte';
  import Select from '../controls/Select.svelte';
  import Sheet from '../controls/Sheet.svelte';
  import Switch from '../controls/Switch.svelte';
  import { family } from '../core/family.svelte';
  import { IS_MAC } from '../core/platform';
  import { playersOf, UNNAMED } from '../core/players';
  import { settings } from '../core/settings.svelte';
  import { backUp, restore } from '../library/backup';
  import { reading } from '../sound/reading.svelte';
  import { has, LANGUAGES, t } from '../text';
  import PinSetting from './PinSetting.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const APPEARANCES: Appearance[] = ['system', 'light', 'dark', 'pencil', 'chalkboard', 'contrast'];
  const SWITCHES = [
    'mute',
    'reduceMotion',
    'offerFinish',
    'showCoordinates',
    'showMenuBar',
    'classroom',
  ] as const;
  const TEXT_SIZES: TextSize[] = ['normal', 'large', 'double'];

  const SAMPLE: Move[] = [
    { player: 1, line: { column: 0, row: 0, direction: 'across' }, boxes: [] },
    { player: 0, line: { column: 0, row: 0, direction: 'down' }, boxes: [] },
    { player: 1, line: { column: 0, row: 1, direction: 'across' }, boxes: [] },
    { player: 0, line: { column: 1, row: 0, direction: 'down' }, boxes: [{ column: 0, row: 0 }] },
  ];
  const players = $derived(playersOf(UNNAMED));
</script>

<Sheet title={t('settings.title')} width="44rem" {onclose}>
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
  <div class="pair">
    <Select
      label={t('settings.language')}
      bind:value={() => settings.now.language, (language) => settings.change({ language })}
    >
      <option value={null}>{t('settings.language')}: {t('appearance.system')}</option>
      {#each Object.entries(LANGUAGES) as [code, name] (code)}<option value={code} lang={code}>
          {name}
        </option>{/each}
    </Select>
    <Select
      label={t('settings.textSize')}
      bind:value={() => settings.now.textSize, (textSize) => settings.change({ textSize })}
    >
      {#each TEXT_SIZES as size (size)}<option value={size}>{t(`textSize.${size}`)}</option>{/each}
    </Select>
  </div>
  <div class="pair">
    <Switch
      label={t('read.title')}
      about={t('read.about', { name: family.learner?.label ?? t('family.guest') })}
      bind:on={() => reading.isOn, (on) => reading.turn(on)}
    />
    {#each SWITCHES.filter((name) => !(IS_MAC && name === 'showMenuBar')) as name (name)}
      {const about = `settings.${name}About`}
      <Switch
        label={t(`settings.${name}`)}
        about={has(about) ? t(about) : undefined}
        bind:on={() => settings.now[name], (on) => settings.change({ [name]: on })}
      />
    {/each}
    <PinSetting />
  </div>
  <fieldset>
    <legend>{t('backup.title')}</legend>
    <p class="soft about"><small>{t('backup.about')}</small></p>
    <div class="pair">
      <button class="button" onclick={backUp}><Download />{t('backup.save')}</button>
      <button class="button" onclick={restore}><Upload />{t('backup.open')}</button>
    </div>
  </fieldset>
</Sheet>

<style>
  .themes {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.4rem;
  }

  @container window (min-width: 44rem) {
    .themes {
      grid-template-columns: repeat(6, minmax(0, 1fr));
    }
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

  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    gap: 0.45rem;
  }

  .about {
    margin: -0.3rem 0 0.5rem;
    line-height: 1.15;
  }
</style>
