import { MediaQuery } from 'svelte/reactivity';
import { commands, DEFAULT_SETTINGS, setWindowTheme, type Settings } from '../backend';
import { screen } from './screen.svelte';

class LiveSettings {
  now = $state.raw<Required<Settings>>(DEFAULT_SETTINGS);
  #systemIsDark = new MediaQuery('prefers-color-scheme: dark');

  get theme(): 'light' | 'dark' {
    if (this.now.appearance !== 'system') return this.now.appearance;
    return this.#systemIsDark.current ? 'dark' : 'light';
  }

  async load(): Promise<void> {
    const outcome = await commands.querySettings();
    if (screen.accept(outcome)) this.#use(outcome.data);
  }

  async change(change: Settings): Promise<void> {
    this.#use(change);
    screen.accept(await commands.setSettings(this.now));
  }

  #use(change: Settings): void {
    const before = this.now.appearance;
    this.now = { ...this.now, ...change };
    const { appearance } = this.now;
    if (appearance !== before) setWindowTheme(appearance === 'system' ? null : appearance);
  }
}

export const settings = new LiveSettings();
