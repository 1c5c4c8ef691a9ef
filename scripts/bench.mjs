import { buildApp } from './release.mjs';
import { run } from './run.mjs';
import { setUp } from './setup.mjs';

setUp('testing');
run('node', ['tests/bench/run.js', ...process.argv.slice(2)], {
  DAB_APP: buildApp('release', '--example', 'empty-window'),
});
