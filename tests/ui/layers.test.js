import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function refusals(file, name, source) {
  const line = `import { ${name} } from '${source}';`;
  const code = file.endsWith('.svelte') ? `<script lang="ts">${line}</script>` : line;
  const [{ messages }] = await eslint.lintText(code, { filePath: `ui/${file}` });
  return messages.filter(({ ruleId }) => ruleId === 'no-restricted-imports').length;
}

test.for([
  ['settings/Any.svelte', 'MENUS', '../app/menus', 1],
  ['coach/any.ts', 'review', '../review/actions', 1],
  ['review/any.ts', 'Timeline', '../coach/timeline.svelte', 0],
  ['core/any.ts', 'Drawing', '../board/drawing.svelte', 1],
  ['text/translations/any.ts', 'screen', '../../core/screen.svelte', 1],
  ['board/Any.svelte', 'play', '../sound/sounds', 1],
  ['board/Any.svelte', 'settings', '../core/settings.svelte', 1],
  ['board/Any.svelte', 'isWide', '../core/players', 0],
  ['controls/Any.svelte', 'commands', '../backend', 1],
  ['app/any.ts', 'invoke', '@tauri-apps/api/core', 1],
  ['backend/any.ts', 'invoke', '@tauri-apps/api/core', 0],
])(
  'in %s, importing %s from %s gives %i errors',
  { timeout: 60_000 },
  async ([file, name, source, errors]) => expect(await refusals(file, name, source)).toBe(errors),
);
