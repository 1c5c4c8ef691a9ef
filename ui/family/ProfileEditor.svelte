<script lang="ts">
  import { untrack } from 'svelte';
  import { COLOURS, commands, LIMITS, type Persona, type Profile } from '../backend';
  import Colours from '../controls/Colours.svelte';
  import Sheet from '../controls/Sheet.svelte';
  import { family, playerFor } from '../core/family.svelte';
  import { SYMBOLS } from '../core/symbols';
  import Token from '../core/Token.svelte';
  import { guarded } from '../core/lock.svelte';
  import { t } from '../text';

  interface Props {
    /** With none, it makes one. */
    profile?: Profile;
    onsave: (id: number) => void;
    onclose: () => void;
  }

  const { profile, onsave, onclose }: Props = $props();

  const colour = COLOURS[family.profiles.length % COLOURS.length] ?? 'blue';
  const persona = $state<Persona>({
    name: '',
    colour,
    symbol: '',
    ...untrack(() => profile?.persona),
  });

  /** Their own may be a sticker from the journey. */
  const symbols = [...new Set(['', ...SYMBOLS, persona.symbol])];

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const [id, named, show] = [profile?.id, { ...persona, name: persona.name.trim() }, onsave];
    onclose();
    const saved = await family.change(
      id === undefined
        ? commands.addProfile(named)
        : guarded(() => commands.saveProfile(id, named)),
    );
    if (saved !== undefined) show(saved);
  }
</script>

<Sheet title={t(profile ? 'family.edit' : 'family.add')} width="27rem" {onclose}>
  <form id="profile" onsubmit={save}>
    <label>
      <span class="heading">{t('family.name')}</span>
      <input
        class="field"
        type="text"
        name="name"
        dir={persona.name ? 'auto' : undefined}
        maxlength={LIMITS.nameLength}
        autocomplete="off"
        spellcheck="false"
        data-autofocus
        bind:value={persona.name}
      />
    </label>
    <fieldset style:--swatch="2.6rem">
      <legend>{t('family.colour')}</legend>
      <Colours label={t('family.colour')} bind:value={persona.colour} />
    </fieldset>
    <fieldset>
      <legend>{t('family.symbol')}</legend>
      <div class="symbols">
        {#each symbols as symbol (symbol)}
          <label class={['choice', { chosen: persona.symbol === symbol }]}>
            <input
              type="radio"
              name="symbol"
              value={symbol}
              aria-label={symbol || t('family.initial')}
              bind:group={persona.symbol}
            />
            <Token
              player={playerFor({
                persona: { ...persona, symbol },
                label: persona.name.trim() || 'A',
              })}
            />
          </label>
        {/each}
      </div>
    </fieldset>
  </form>
  {#snippet footer()}
    <button class="button primary" form="profile" disabled={persona.name.trim() === ''}>
      {t('action.save')}
    </button>
  {/snippet}
</Sheet>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9rem;
  }

  .symbols {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 0.25rem;
  }

  .choice {
    display: grid;
    place-content: center;
    aspect-ratio: 1;
    font-size: min(1.15rem, 4.2vw);
  }
</style>
