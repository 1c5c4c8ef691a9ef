import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { EXE, releaseFolder } from './release.mjs';
import { output, run } from './run.mjs';
import { setUp } from './setup.mjs';

setUp();

// Tauri packages another program only as a "sidecar", named after the platform it is built for.
run('cargo', ['build', '--release', '--locked', '--bin', 'dab']);
const platform = output('rustc', ['--print', 'host-tuple']).trim();
mkdirSync('target/sidecar', { recursive: true });
copyFileSync(join(releaseFolder(), `dab${EXE}`), `target/sidecar/dab-${platform}${EXE}`);

run('npx', ['tauri', 'build', '--config', 'src-tauri/package.conf.json', ...process.argv.slice(2)]);
