import { MediaQuery } from 'svelte/reactivity';
import { commands, setWindowTheme, type Appearance, type Level, type Settings } from '../backend';
import { screen } from './screen.svelte';

class LiveSettings {
  #stored = $state.raw<Settings>({});
  #systemIsDark = new MediaQuery('prefers-color-scheme: dark');

  get appearance(): Appearance {
    return this.#stored.appearance ?? 'system';
  }

  get opponent(): Level {
    return this.#stored.opponent ?? 'beginner';
  }

  get theme(): 'light' | 'dark' {
    if (this.appearance !== 'system') return this.appearance;
    return this.#systemIsDark.current ? 'dark' : 'light';
  }

  async load(): Promise<void> {
    const outcome = await commands.querySettings();
    if (screen.accept(outcome)) this.#use(outcome.data);
  }

  async change(change: Settings): Promise<void> {
    this.#use({ ...this.#stored, ...change });
    screen.accept(await commands.setSettings(this.#stored));
  }

  #use(next: Settings): void {
    const before = this.appearance;
    this.#stored = next;
    if (this.appearance !== before)
      setWindowTheme(this.appearance === 'system' ? null : this.appearance);
  }
}

export const settings = new LiveSettings();
