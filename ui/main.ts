import '@fontsource-variable/baloo-bhaijaan-2';
import '@fontsource-variable/fredoka';
import '@fontsource-variable/nunito';
import '@fontsource/patrick-hand';
import './theme/base.css';
import './theme/light.css';
import './theme/dark.css';
import './theme/pencil.css';
import './theme/chalkboard.css';
import './theme/contrast.css';
import './controls/controls.css';

import { mount, tick } from 'svelte';
import App from './app/App.svelte';
import { actAsAnApp, keepFocus } from './app/webView';
import { commands } from './backend';
import { family } from './core/family.svelte';
import { screen } from './core/screen.svelte';
import { settings } from './core/settings.svelte';
import { followGame } from './game/follow.svelte';
import { pickLanguage, useLanguage } from './text';

actAsAnApp();
keepFocus();
const [systemLanguages] = await Promise.all([commands.systemLanguages(), settings.load()]);
await useLanguage(pickLanguage([settings.now.language, ...systemLanguages]));
const [live] = await Promise.all([followGame(), family.load()]);
mount(App, { target: document.body, props: { live } });

if (location.hash === '#settings') {
  history.replaceState(null, '', location.pathname);
  await tick();
  screen.open('settings');
}
