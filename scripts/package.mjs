// Makes this system's packages. Arguments, such as --debug or --bundles, go to Tauri.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { stageLicences } from './package/licences.mjs';
import { stageShare } from './package/linux.mjs';
import { stageSidecar, UNIVERSAL } from './package/sidecar.mjs';
import { run } from './run.mjs';
import { setUp } from './setup.mjs';

const STAGE = 'target/package';
const options = process.argv.slice(2);
const profile = options.includes('--debug') ? 'debug' : 'release';

setUp(...(options.some((option) => option.includes('appimage')) ? ['appImage'] : []));
rmSync(STAGE, { recursive: true, force: true });
mkdirSync(STAGE, { recursive: true });

// Not in tauri.conf.json, where every other build would fail for want of these files.
const bundle = { active: true, externalBin: [`../${STAGE}/dab`] };
run('npx', ['vite', 'build']);
stageSidecar(STAGE, profile);
if (process.platform === 'linux') {
  stageShare(STAGE, profile);
} else {
  stageLicences(`${STAGE}/licences`);
  bundle.resources = { [`../${STAGE}/licences/`]: 'licences/' };
}
writeFileSync(`${STAGE}/config.json`, JSON.stringify({ bundle }));

if (process.platform === 'darwin') options.unshift('--target', UNIVERSAL);
// On Linux the app was built with its sidecar.
const step = process.platform === 'linux' ? 'bundle' : 'build';
run('npx', ['tauri', step, '--config', `${STAGE}/config.json`, ...options]);
