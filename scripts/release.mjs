import { join } from 'node:path';
import { EVERYTHING, output, run } from './run.mjs';

const APP_ALONE = ['--locked', '--package', 'dots-and-boxes', '--features', 'custom-protocol'];

export const EXE = process.platform === 'win32' ? '.exe' : '';

export function workspace() {
  return JSON.parse(output('cargo', ['metadata', '--no-deps', '--format-version=1']));
}

/** Builds the app with one of Cargo.toml's profiles, and returns its path. */
export function buildApp(profile, ...targets) {
  run('npx', ['vite', 'build', '--logLevel', 'error']);
  // A release shares its libraries with the packages, which hold `dab` too.
  const programs = profile === 'release' ? EVERYTHING : APP_ALONE;
  run('cargo', ['build', '--profile', profile, ...programs, '--bins', ...targets]);
  return join(workspace().target_directory, profile, `dots-and-boxes${EXE}`);
}
