import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, rmSync, statfsSync } from 'node:fs';
import { join } from 'node:path';

export const DATABASE = 'library.sqlite';

export class CannotMount extends Error {}

/** The app's data folder, as a small disk of its own that can be made to fail. */
export class Disk {
  #mounts = 0;

  constructor(folder) {
    this.folder = folder;
    this.ballast = join(folder, 'ballast');
  }

  mount() {
    mkdirSync(this.folder, { recursive: true });
    this.#mount('-t', 'tmpfs', '-o', 'size=24m', 'tmpfs');
  }

  /** Takes all the room there is, but for so many bytes. */
  fill(spare = 0) {
    const { bavail, bsize } = statfsSync(this.folder);
    try {
      appendFileSync(this.ballast, Buffer.alloc(Math.max(0, bavail * bsize - spare)));
    } catch (error) {
      // The app has taken some meanwhile.
      if (error.code !== 'ENOSPC') throw error;
    }
  }

  makeRoom = () => rmSync(this.ballast, { force: true });

  /** By a second mount, since a disk with open files can't be remounted. Those stay writable. */
  protect = () => this.#mount('--bind', '-o', 'ro', this.folder);

  unprotect = () => this.#unmountLast();

  unmount() {
    while (this.#mounts > 0) this.#unmountLast();
  }

  #mount(...args) {
    const { status, stderr, error } = spawnSync('mount', [...args, this.folder]);
    if (status === 0) return void this.#mounts++;
    const why = String(error ?? stderr).split('\n')[0];
    throw this.#mounts === 0 ? new CannotMount(`It needs to mount a disk: ${why}`) : new Error(why);
  }

  #unmountLast() {
    this.#mounts--;
    const { status, stderr } = spawnSync('umount', ['--lazy', this.folder]);
    if (status !== 0) throw new Error(String(stderr));
  }
}
