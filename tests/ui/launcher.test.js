import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../ui/text';

const read = (name) => readFileSync(`src-tauri/linux/${name}`, 'utf8');

test.for(Object.keys(LANGUAGES).filter((code) => code !== 'en'))(
  'in %s, the launcher and the software centre call the game what it calls itself',
  async (code) => {
    const name = (await import(`../../ui/text/translations/${code}.ts`)).default['app.name'];
    expect(read('dots-and-boxes.desktop')).toContain(`Name[${code}]=${name}`);
    expect(read('dots-and-boxes.desktop')).toContain(`Comment[${code}]=`);
    expect(read('metainfo.xml')).toContain(`<name xml:lang="${code}">${name}</name>`);
    expect(read('mime.xml')).toMatch(new RegExp(`<comment xml:lang="${code}">.*${name}`));
  },
);
