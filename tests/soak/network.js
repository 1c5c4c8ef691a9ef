import { readFileSync } from 'node:fs';
import { shuffledLines } from '../bench/games.js';
import { APP } from '../e2e/support/app.js';
import { Listener } from '../e2e/support/listener.js';
import { until } from '../e2e/support/processes.js';

/** The two that never leave the machine: sockets in the file system, and questions to the kernel. */
const LOCAL = new Set(['AF_UNIX', 'AF_NETLINK']);

/** By keys and AT-SPI, since WebDriver would itself open a port in the app. */
async function use(desktop, listener) {
  const lines = shuffledLines(2);
  await listener.untilShown('Ada’s turn');
  desktop.xdotool('key', 'Right', 't');
  await until('the field', async () =>
    (await listener.nodes()).some(({ role }) => role === 'entry'),
  );
  for (const line of lines) {
    desktop.xdotool('type', line);
    desktop.xdotool('key', 'Return');
    await until(line, () => listener.announced.some((text) => text.includes(line)));
  }
  for (const control of ['Review', 'Back', 'Learn', 'Stop 1:', 'Hint']) {
    await listener.press(control);
    if (control === 'Review') await listener.untilShown('Key moments');
  }
  await listener.untilShown('Marked line');
}

export async function network({ desktop }) {
  const listener = new Listener(desktop);
  const log = desktop.path('trace');
  const strace = ['-f', '--seccomp-bpf', '-e', 'trace=socket,execve', '-o', log];
  const traced = desktop.run('strace', [...strace, APP, desktop.writeSave('game.dab', [2, 2], '')]);
  await use(desktop, listener);
  desktop.xdotool('key', 'ctrl+q');
  let hasEnded = false;
  traced.exited.then(() => (hasEnded = true));
  await until('the app to quit', () => hasEnded);

  const trace = readFileSync(log, 'utf8');
  const all = (pattern) => [...trace.matchAll(pattern)].map(([, found]) => found);
  const programs = new Set(all(/execve\("(?:[^"]*\/)?([^"]+)"/g));
  const sockets = all(/ socket\((\w+)/g);
  if (!programs.has('WebKitNetworkProcess') || !sockets.includes('AF_UNIX'))
    throw new Error(`The trace missed the web view:\n${trace}`);
  const foreign = sockets.filter((family) => !LOCAL.has(family));
  if (foreign.length > 0) throw new Error(`The app opened ${foreign.join(', ')}:\n${trace}`);
  return `${sockets.length} local sockets and no other, in ${[...programs].join(', ')}.`;
}
