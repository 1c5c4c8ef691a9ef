// Tauri packages another program only as a "sidecar", named after the platform it is built for.

import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXE, workspace } from '../release.mjs';
import { EVERYTHING, output, run } from '../run.mjs';

export const UNIVERSAL = 'universal-apple-darwin';
const MACS = ['aarch64-apple-darwin', 'x86_64-apple-darwin'];

// Else dab.exe needs the Visual C++ runtime, which a new Windows lacks.
const RUSTC_FLAGS = process.platform === 'win32' ? ['--', '-Ctarget-feature=+crt-static'] : [];

const profileFlags = (profile) => (profile === 'release' ? ['--release'] : []);

function build(profile, target) {
  const flags = [...profileFlags(profile), ...(target ? ['--target', target] : [])];
  // Built together, the two programs share every library.
  if (process.platform === 'linux') run('cargo', ['build', ...EVERYTHING, '--bins', ...flags]);
  else
    run('cargo', [
      'rustc',
      '--locked',
      '--package',
      'cli',
      '--bin',
      'dab',
      ...flags,
      ...RUSTC_FLAGS,
    ]);
  return join(workspace().target_directory, target ?? '', profile, `dab${EXE}`);
}

export function stageSidecar(stage, profile) {
  const sidecar = (target) => join(stage, `dab-${target}${EXE}`);
  if (process.platform !== 'darwin') {
    copyFileSync(build(profile), sidecar(output('rustc', ['--print', 'host-tuple']).trim()));
    return;
  }
  // Tauri looks for each half while it compiles, and for the whole when it bundles.
  run('rustup', ['target', 'add', ...MACS]);
  for (const target of MACS) copyFileSync(build(profile, target), sidecar(target));
  run('lipo', ['-create', '-output', sidecar(UNIVERSAL), ...MACS.map(sidecar)]);
}
