// Tests the built UI in Chromium, the engine of the Windows app. Arguments go to Vitest.

import { EVERYTHING, fail, run } from './run.mjs';
import { setUp } from './setup.mjs';

if (process.platform !== 'linux') fail('The tests in Chromium need Linux.');
setUp({ testing: true, chromium: true });

run('npx', ['vite', 'build', '--logLevel', 'error']);
run('cargo', ['build', ...EVERYTHING]);
run('npx', ['vitest', 'run', '--project', 'chromium', ...process.argv.slice(2)]);
