import { resolve } from 'node:path';
import { buildApp } from './release.mjs';
import { run } from './run.mjs';
import { setUp } from './setup.mjs';

const NO_SCREEN = `There is no screen here: neither DISPLAY nor WAYLAND_DISPLAY is set.
The app is built all the same. In a terminal, you can use dab: cargo run --release -p cli -- --help`;

const { DISPLAY, WAYLAND_DISPLAY, INIT_CWD = '' } = process.env;
const hasScreen = process.platform !== 'linux' || DISPLAY || WAYLAND_DISPLAY;
if (!hasScreen) console.error(NO_SCREEN);

setUp();
const app = buildApp('play');
const args = process.argv.slice(2).map((it) => (it.startsWith('-') ? it : resolve(INIT_CWD, it)));
if (hasScreen) run(app, args);
else console.error(`Built ${app}.\n${NO_SCREEN}`);
