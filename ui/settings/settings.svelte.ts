import { prefersReducedMotion } from 'svelte/motion';
import { MediaQuery } from 'svelte/reactivity';
import {
  commands,
  DEFAULT_SETTINGS,
  setWindowTheme,
  type Appearance,
  type Settings,
} from '../backend';
import { screen } from '../app/screen.svelte';

export type Theme = Exclude<Appearance, 'system'>;

const DARK_THEMES: Theme[] = ['dark', 'chalkboard', 'contrast'];

class LiveSettings {
  now = $state.raw<Required<Settings>>(DEFAULT_SETTINGS);
  #systemIsDark = new MediaQuery('prefers-color-scheme: dark');
  #systemWantsContrast = new MediaQuery('prefers-contrast: more');

  get theme(): Theme {
    return this.themeOf(this.now.appearance);
  }

  get isHandDrawn(): boolean {
    return this.theme === 'pencil' || this.theme === 'chalkboard';
  }

  get isStill(): boolean {
    return this.now.reduceMotion || prefersReducedMotion.current;
  }

  themeOf(appearance: Appearance): Theme {
    if (appearance !== 'system') return appearance;
    if (this.#systemWantsContrast.current) return 'contrast';
    return this.#systemIsDark.current ? 'dark' : 'light';
  }

  async load(): Promise<void> {
    const outcome = await commands.querySettings();
    if (screen.accept(outcome)) await this.#use(outcome.data);
  }

  async change(change: Settings): Promise<void> {
    await this.#use(change);
    screen.accept(await commands.setSettings(this.now));
  }

  async #use(change: Settings): Promise<void> {
    const before = this.now;
    this.now = { ...before, ...change };
    const { appearance, textSize } = this.now;
    if (appearance !== before.appearance) {
      const tint = appearance !== 'system' && DARK_THEMES.includes(appearance) ? 'dark' : 'light';
      setWindowTheme(appearance === 'system' ? null : tint);
    }
    if (textSize === before.textSize) return;
    const zoom = await commands.zoomText(textSize);
    if (screen.accept(zoom))
      document.documentElement.style.setProperty('--zoom', String(zoom.data / 100));
  }
}

export const settings = new LiveSettings();
