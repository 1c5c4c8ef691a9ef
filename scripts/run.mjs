import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

/** One set of Cargo's features for every step of the tests, so that nothing is compiled twice. */
export const EVERYTHING = [
  '--locked',
  '--workspace',
  '--features',
  'dots-and-boxes/custom-protocol',
];

// npm and npx are batch files on Windows, which only a shell can start.
const needsShell = (program) => process.platform === 'win32' && /^np[mx]$/.test(program);

export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/** Runs a program in the project's root, and ends this script if it fails. */
export function run(program, args, env = {}) {
  console.log(`\n> ${program} ${args.join(' ')}`);
  const options = { stdio: 'inherit', shell: needsShell(program), env: { ...process.env, ...env } };
  const { status, error } = spawnSync(program, args, options);
  if (status !== 0) fail(`${program} failed${error ? `: ${error.message}` : '.'}`);
}

/** What a program prints, or null if it fails or is not installed. */
export function output(program, args) {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8', maxBuffer: Infinity });
  return status === 0 ? stdout : null;
}
