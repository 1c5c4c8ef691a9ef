import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { APP } from '../e2e/support/app.js';
import { memoryOf } from './memory.js';

const SETTLE_MS = 8000;

const PROGRAMS = {
  'a ready board': APP,
  'an empty Tauri window': fileURLToPath(
    new URL('../../target/release/examples/empty-window', import.meta.url),
  ),
  KSquares: '/usr/games/ksquares',
};

/** One at a time, since programs that run together share their libraries' pages. */
export async function compareMemory({ desktop }) {
  // The app sets these for itself, and they save memory, so the empty window has them too.
  Object.assign(desktop.env, {
    WEBKIT_DISABLE_DMABUF_RENDERER: '1',
    JSC_useJIT: '0',
    JSC_largeHeapSize: '4000000',
  });
  for (const [name, path] of Object.entries(PROGRAMS)) {
    if (!existsSync(path)) {
      console.log(`Memory, ${name}: not measured, as there is no ${path}`);
      continue;
    }
    const sizes = [];
    while (sizes.length < 3) {
      const program = desktop.run(path, []);
      await sleep(SETTLE_MS);
      sizes.push(memoryOf(program.pid));
      await program.stop();
    }
    console.log(`Memory, ${name}: median ${sizes.sort((a, b) => a - b)[1]} MiB`);
  }
}
