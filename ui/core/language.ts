import { commands } from '../backend';
import { pickLanguage, useLanguage } from '../text';
import { settings } from './settings.svelte';

let systemLanguages: string[] = [];

export async function loadSystemLanguages(): Promise<void> {
  systemLanguages = await commands.systemLanguages();
}

/** Takes up the language of the settings, or else the system's. */
export function applyLanguage(): Promise<void> {
  return useLanguage(pickLanguage([settings.now.language, ...systemLanguages]));
}
