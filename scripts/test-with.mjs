// Runs the tests that need a further program: chromium, wayland or orca. Other arguments go to Vitest.

import { EVERYTHING, fail, run } from './run.mjs';
import { setUp } from './setup.mjs';

const [project, ...options] = process.argv.slice(2);
if (process.platform !== 'linux') fail('These tests need Linux.');
setUp('testing', project);

run('npx', ['vite', 'build', '--logLevel', 'error']);
// As `npm test` builds it. Without the tests' features, the app would be compiled again.
run('cargo', ['build', ...EVERYTHING, '--all-targets']);
run('npx', ['vitest', 'run', '--project', project, ...options]);
