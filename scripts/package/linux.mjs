import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { workspace } from '../release.mjs';
import { run } from '../run.mjs';
import { stageLicences } from './licences.mjs';

const source = (path) => readFileSync(join('src-tauri', path), 'utf8');

const app = () => workspace().packages.find(({ name }) => name === 'dots-and-boxes');
const gzip = (content) => gzipSync(content, { level: 9 });

/** Debian requires one. The history itself is in git. */
function changelog() {
  const { version, authors } = app();
  const date = new Date().toUTCString().replace('GMT', '+0000');
  return `dots-and-boxes (${version}) stable; urgency=medium\n\n  * Version ${version}.\n\n -- ${authors[0]}  ${date}\n`;
}

function metainfo() {
  const { version } = app();
  const date = new Date().toISOString().slice(0, 10);
  const releases = `<releases><release version="${version}" date="${date}"/></releases>`;
  return source('linux/metainfo.xml').replace('<releases/>', releases);
}

/**
 * Lays out what every Linux package puts in /usr/share. Only zsh's completions are left to
 * tauri.linux.conf.json, because Debian keeps them in a folder of its own.
 */
export function stageShare(stage, profile) {
  const manuals = resolve(stage, 'manuals');
  mkdirSync(manuals);
  run(join(workspace().target_directory, profile, 'manuals'), [manuals]);
  const manual = (name) => readFileSync(join(manuals, name));
  const pages = readdirSync(manuals).filter((name) => name.endsWith('.1'));

  const files = {
    'bash-completion/completions/dab': manual('dab.bash'),
    'doc/dots-and-boxes/changelog.gz': gzip(changelog()),
    'doc/dots-and-boxes/copyright': source('linux/copyright'),
    'fish/vendor_completions.d/dab.fish': manual('dab.fish'),
    'icons/hicolor/scalable/apps/dots-and-boxes.svg': source('icons/icon.svg'),
    'man/man6/dots-and-boxes.6.gz': gzip(source('linux/dots-and-boxes.6')),
    'metainfo/org.dotsandboxes.game.metainfo.xml': metainfo(),
    'mime/packages/dots-and-boxes.xml': source('linux/mime.xml'),
  };
  for (const page of pages) files[`man/man1/${page}.gz`] = gzip(manual(page));

  for (const [path, content] of Object.entries(files)) {
    const file = join(stage, 'share', path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
  }
  stageLicences(join(stage, 'share/doc/dots-and-boxes'));
}
