// A Vite plugin that bundles a picture for each emoji that can mark a player's boxes. A system's
// own emoji differ from computer to computer, and some have none.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

const MODULE = 'virtual:pictures';
const SOURCES = ['ui/core/symbols.ts', 'src-tauri/crates/app/data/journey.txt'];
const SET = '@iconify-json/fluent-emoji-flat';

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** On a pale disc, so that it shows on any player's colour. */
function badge(body) {
  const disc = '<circle cx="16" cy="16" r="21" fill="#fffaf0"/>';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-5 -5 42 42">${disc}${body}</svg>`;
}

function writePictures() {
  const require = createRequire(import.meta.url);
  const [names, { icons }] = [require(`${SET}/chars.json`), require(`${SET}/icons.json`)];
  const text = SOURCES.map((path) => readFileSync(inProject(path), 'utf8')).join('');
  const folder = inProject('node_modules/.cache/pictures');
  mkdirSync(folder, { recursive: true });
  return [...new Set(text.match(/\p{Emoji_Presentation}/gu))].map((emoji) => {
    const name = names[emoji.codePointAt(0).toString(16)];
    writeFileSync(`${folder}/${name}.svg`, badge(icons[name].body));
    return { emoji, file: `${folder}/${name}.svg`.replaceAll('\\', '/') };
  });
}

export function pictures() {
  return {
    name: 'pictures',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const all = writePictures();
      const imports = all.map(
        ({ file }, index) => `import p${index} from ${JSON.stringify(file)};`,
      );
      const entries = all.map(({ emoji }, index) => `['${emoji}', p${index}]`);
      return `${imports.join('\n')}\nexport default new Map([${entries}]);`;
    },
  };
}
