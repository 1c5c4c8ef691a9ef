import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { pictures } from './scripts/pictures.mjs';

const WITH_THE_APP = {
  // Each test has a desktop of its own, and spends much of its time waiting.
  maxWorkers: 2,
  maxConcurrency: 2,
  testTimeout: 300_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 20_000 } },
};

export default defineConfig({
  test: {
    projects: [
      {
        plugins: [svelte({ configFile: false }), pictures()],
        test: { name: 'ui', include: ['tests/ui/*.test.js'] },
      },
      ...['e2e', 'chromium', 'wayland', 'orca'].map((name) => ({
        test: { name, include: [`tests/${name}/*.test.js`], ...WITH_THE_APP },
      })),
    ],
  },
});
