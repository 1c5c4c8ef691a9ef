import { buildApp } from './release.mjs';
import { run } from './run.mjs';
import { setUp } from './setup.mjs';

setUp('testing', 'tracing');
run('node', ['tests/soak/run.js', ...process.argv.slice(2)], {
  DAB_APP: process.env.DAB_APP ?? buildApp('release'),
});
