import { join } from 'node:path';
import { output, run } from './run.mjs';

export const EXE = process.platform === 'win32' ? '.exe' : '';

export function releaseFolder() {
  const metadata = JSON.parse(output('cargo', ['metadata', '--no-deps', '--format-version=1']));
  return join(metadata.target_directory, 'release');
}

/** Builds the app for release, and returns its path. */
export function buildApp() {
  run('npx', ['tauri', 'build', '--no-bundle']);
  return join(releaseFolder(), `dots-and-boxes${EXE}`);
}
