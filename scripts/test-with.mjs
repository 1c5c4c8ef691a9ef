// Runs the tests that need a further program: chromium, wayland or orca. Other arguments go to Vitest.

import { EVERYTHING, fail, run } from './run.mjs';
import { setUp } from './setup.mjs';

const [project, ...options] = process.argv.slice(2);
if (process.platform !== 'linux') fail('These tests need Linux.');
setUp('testing', project);

run('npx', ['vite', 'build', '--logLevel', 'error']);
run('cargo', ['build', ...EVERYTHING]);
run('npx', ['vitest', 'run', '--project', project, ...options]);
