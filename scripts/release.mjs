import { join } from 'node:path';
import { output, run } from './run.mjs';

export const EXE = process.platform === 'win32' ? '.exe' : '';

export function workspace() {
  return JSON.parse(output('cargo', ['metadata', '--no-deps', '--format-version=1']));
}

/** Builds the app for release, and returns its path. */
export function buildApp() {
  run('npx', ['tauri', 'build', '--no-bundle']);
  return join(workspace().target_directory, 'release', `dots-and-boxes${EXE}`);
}
