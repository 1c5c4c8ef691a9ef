import '@fontsource-variable/fredoka';
import '@fontsource-variable/nunito';
import './theme/base.css';
import './theme/light.css';
import './theme/dark.css';
import './controls/controls.css';

import { mount } from 'svelte';
import App from './app/App.svelte';
import { settings } from './app/settings.svelte';
import { actAsAnApp } from './app/webView';
import { followGame } from './game/follow.svelte';

actAsAnApp();
const [live] = await Promise.all([followGame(), settings.load()]);
mount(App, { target: document.body, props: { live } });
