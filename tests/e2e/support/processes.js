import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** Starts a program in a process group of its own, so that `stop` also ends its children. */
export function start(program, args, env) {
  const child = spawn(program, args, { env, detached: true, stdio: ['pipe', 'pipe', 'ignore'] });
  const exited = once(child, 'exit');
  let stopped = false;
  return {
    pid: child.pid,
    exited,
    output: child.stdout,
    write: (text) => child.stdin.write(text),
    firstLine: async () => String((await once(child.stdout, 'data'))[0]).trim(),
    async stop() {
      try {
        // Only once: in a long run, another program may have been given the number since.
        if (!stopped) process.kill(-child.pid, 'SIGKILL');
      } catch {
        // It has ended by itself.
      }
      stopped = true;
      await exited;
    },
  };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Asks until the answer is truthy; an exception counts as "not yet". */
export async function until(what, ask, timeout = 30_000) {
  const deadline = Date.now() + timeout;
  let cause;
  while (Date.now() < deadline) {
    try {
      const answer = await ask();
      if (answer) return answer;
    } catch (error) {
      cause = error;
    }
    await sleep(20);
  }
  throw new Error(`gave up waiting for ${what}`, { cause });
}

/** An ended process may wait to be reaped, but has by then closed its files. */
export const untilEnded = (pid) => until('the app to end', () => !existsSync(`/proc/${pid}/fd/1`));
