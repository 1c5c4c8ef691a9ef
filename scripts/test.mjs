import { EVERYTHING, run } from './run.mjs';
import { setUp } from './setup.mjs';

setUp('testing');

run('npx', ['prettier', '--check', '.']);
run('npx', ['eslint', '--max-warnings', '0', '.']);
run('npx', ['svelte-check', '--fail-on-warnings']);
run('npx', ['vitest', 'run', '--project', 'ui']);
run('npx', ['vite', 'build', '--logLevel', 'error']);

run('cargo', ['fmt', '--all', '--check']);
run('cargo', ['clippy', ...EVERYTHING, '--all-targets', '--', '--deny', 'warnings']);
run('cargo', ['build', ...EVERYTHING, '--all-targets']);
run('cargo', ['test', ...EVERYTHING]);

if (process.platform === 'linux') run('npx', ['vitest', 'run', '--project', 'e2e']);
else console.log('\nThe end-to-end tests were skipped: they need Linux.');
