import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { thirdPartyNotices } from './notices.mjs';

/** The app's own licences, and those of its fonts, pictures and libraries, which must travel with them. */
export function stageLicences(folder) {
  for (const name of ['LICENSE-MIT', 'LICENSE-APACHE']) cpSync(name, join(folder, name));
  const packages = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).devDependencies);
  for (const font of packages.filter((name) => name.startsWith('@fontsource'))) {
    cpSync(join('node_modules', font, 'LICENSE'), join(folder, `LICENSE-${basename(font)}`));
  }
  // The emoji's package names its licence, but does not hold the text.
  const mit = readFileSync('LICENSE-MIT', 'utf8');
  const emoji = mit.replace(/^Copyright .*/m, 'Copyright (c) Microsoft Corporation.');
  writeFileSync(join(folder, 'LICENSE-fluent-emoji'), emoji);
  writeFileSync(join(folder, 'THIRD-PARTY'), thirdPartyNotices());
}
