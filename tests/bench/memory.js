import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** The proportional set size of a process group, in MiB: shared pages are split among users. */
export function memoryOf(group) {
  const pids = execFileSync('pgrep', ['-g', String(group)], { encoding: 'utf8' })
    .trim()
    .split('\n');
  const kib = pids.map(
    (pid) => /^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1] ?? 0,
  );
  return Math.round(kib.reduce((sum, size) => sum + Number(size), 0) / 1024);
}
