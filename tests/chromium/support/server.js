import { fileURLToPath } from 'node:url';
import { preview } from 'vite';

const DIST = fileURLToPath(new URL('../../../dist', import.meta.url));

/** Serves the built UI on loopback. */
export async function serve() {
  const server = await preview({
    configFile: false,
    logLevel: 'silent',
    build: { outDir: DIST },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { url: server.resolvedUrls.local[0], stop: () => server.close() };
}
