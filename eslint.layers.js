import { readdirSync } from 'node:fs';

/** The folders of `ui`, from the top down. Each may import only those that come after it. */
const LAYERS = {
  root: ['app'],
  features: [
    'settings',
    'class',
    'tournament',
    'help',
    'print',
    'play',
    'analysis',
    'learn',
    'journey',
    'new-game',
    'family',
    'library',
    'review',
    'why',
    'computer',
    'files',
    'coach',
    'game',
    'access',
    'sound',
  ],
  widgets: ['board', 'controls'],
  core: ['core'],
  base: ['art', 'text', 'backend', 'theme'],
};

const ORDER = Object.values(LAYERS).flat();

const TAURI = {
  group: ['@tauri-apps/*', '**/backend/bindings'],
  message: 'Only ui/backend talks to Tauri.',
};

const PASSED_IN = 'The board and the controls take props and give events.';
const APP_STATE = [
  { regex: '/core/(settings|family)\\.svelte', message: PASSED_IN },
  { regex: '/backend$', importNames: ['commands'], message: PASSED_IN },
];

function forbiddenIn(folder) {
  const above = ['main', ...ORDER.slice(0, ORDER.indexOf(folder))];
  const upwards = {
    regex: `\\.\\./(ui/)?(${above.join('|')})(/|$)`,
    message: `ui/${folder} may import only the folders after it in eslint.layers.js.`,
  };
  return [
    upwards,
    ...(folder === 'backend' ? [] : [TAURI]),
    ...(LAYERS.widgets.includes(folder) ? APP_STATE : []),
  ];
}

function restrict(files, patterns) {
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

for (const entry of readdirSync(new URL('ui', import.meta.url), { withFileTypes: true })) {
  if (entry.isDirectory() && !ORDER.includes(entry.name))
    throw new Error(`Give ui/${entry.name} its place in eslint.layers.js.`);
}

export const layers = [
  restrict('ui/*', [TAURI]),
  ...ORDER.map((folder) => restrict(`ui/${folder}/**`, forbiddenIn(folder))),
];
