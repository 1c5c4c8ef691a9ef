import { run } from './run.mjs';

run('cargo', ['test', '--package', 'dots-and-boxes', '--lib', 'bindings'], {
  UPDATE_BINDINGS: '1',
});
