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
import './theme/forced.css';
import './theme/fitting.css';
import './controls/controls.css';

import { mount } from 'svelte';
import { helpOldOrca } from './access/oldOrca';
import App from './app/App.svelte';
import { actAsAnApp, keepFocus } from './app/webView';
import { family } from './core/family.svelte';
import { applyLanguage, loadSystemLanguages } from './core/language';
import { settings } from './core/settings.svelte';
import { followGame } from './game/follow.svelte';

actAsAnApp();
keepFocus();
helpOldOrca();
const words = Promise.all([loadSystemLanguages(), settings.load()]).then(applyLanguage);
// An `await` here would make the bundler split this script, and reorder the style sheets.
void Promise.all([followGame(), family.load(), words]).then(([live]) =>
  mount(App, { target: document.body, props: { live } }),
);
