import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { pictures } from './scripts/pictures.mjs';

export default defineConfig({
  root: 'ui',
  plugins: [svelte({ configFile: false }), pictures()],
  clearScreen: false,
  server: { port: 5173, strictPort: true },
  // Inlined fonts would need a looser content security policy.
  build: {
    outDir: '../dist',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: 'libraries.json' },
  },
});
