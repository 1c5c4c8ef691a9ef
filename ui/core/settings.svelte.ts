import { prefersReducedMotion } from 'svelte/motion';
import { MediaQuery } from 'svelte/reactivity';
import {
  commands,
  DEFAULT_SETTINGS,
  setWindowTheme,
  type Appearance,
  type Settings,
} from '../backend';
import { guarded } from './lock.svelte';
import { screen } from './screen.svelte';

export type Theme = Exclude<Appearance, 'system'>;

const DARK_THEMES: Theme[] = ['dark', 'chalkboard', 'contrast'];

class LiveSettings {
  now = $state.raw<Required<Settings>>(DEFAULT_SETTINGS);
  #systemIsDark = new MediaQuery('prefers-color-scheme: dark');
  #systemWantsContrast = new MediaQuery('prefers-contrast: more');
  #systemForcesColours = new MediaQuery('forced-colors: active');

  get theme(): Theme {
    // The system then chooses the paper, and the players need colours that show on it.
    if (this.#systemForcesColours.current) return this.#systemIsDark.current ? 'contrast' : 'light';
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
    if (screen.accept(outcome)) this.#use(outcome.data);
  }

  async change(change: Settings): Promise<void> {
    const before = this.now;
    this.#use(change);
    const after = this.now;
    const outcome = await guarded(() => commands.changeSettings(before, after));
    if (!screen.accept(outcome) && 'classroom' in change) await this.load();
  }

  #use(change: Settings): void {
    const before = this.now.appearance;
    this.now = { ...this.now, ...change };
    const { appearance } = this.now;
    if (appearance === before) return;
    if (appearance === 'system') setWindowTheme(null);
    else setWindowTheme(DARK_THEMES.includes(appearance) ? 'dark' : 'light');
  }
}

export const settings = new LiveSettings();
