import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

export function withDescendants(pid) {
  const { stdout } = spawnSync('pgrep', ['-P', String(pid)], { encoding: 'utf8' });
  return [pid, ...stdout.split('\n').filter(Boolean).flatMap(withDescendants)];
}

/** The proportional set size of a program's processes, in MiB: shared pages are split among users. */
export function memoryOf(program) {
  const kib = withDescendants(program).map(
    (pid) => /^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1] ?? 0,
  );
  return Math.round(kib.reduce((sum, size) => sum + Number(size), 0) / 1024);
}
