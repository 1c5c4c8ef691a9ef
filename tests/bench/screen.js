import { openSync, readSync } from 'node:fs';

const POLL_MS = 0.4;
const idle = new Int32Array(new SharedArrayBuffer(4));

/** The pixels of a desktop's screen, read straight from the X server's frame buffer. */
export class Screen {
  constructor(desktop) {
    this.file = openSync(desktop.path('Xvfb_screen0'));
    // An XWD header: its own size, then the bytes in a row at 48 and the colour count at 76.
    const header = this.#read(0, 100);
    this.rowBytes = header.readUInt32BE(48);
    this.pixelsStart = header.readUInt32BE(0) + header.readUInt32BE(76) * 12;
  }

  #read(position, length) {
    const bytes = Buffer.alloc(length);
    readSync(this.file, bytes, 0, length, position);
    return bytes;
  }

  pixel({ x, y }) {
    return this.#read(this.pixelsStart + y * this.rowBytes + x * 4, 3).readUIntLE(0, 3);
  }

  /** The pixels up and left of a place, since some pointers hide those nearest to it. */
  patch({ x, y }) {
    const row = (dy) => this.#read(this.pixelsStart + (y + dy) * this.rowBytes + (x - 3) * 4, 16);
    return Buffer.concat([-3, -2, -1, 0].map(row)).toString('hex');
  }

  /** Some rows of a rectangle. Every eighth is enough to tell one page from another. */
  picture({ x, y, width, height }, every = 8) {
    const row = (_, index) =>
      this.#read(this.pixelsStart + (y + index * every) * this.rowBytes + x * 4, width * 4);
    return Buffer.concat(Array.from({ length: Math.floor(height / every) }, row));
  }

  /** Milliseconds from starting `act` until `isShown`. */
  time(act, isShown) {
    const start = performance.now();
    act();
    while (!isShown()) {
      if (performance.now() - start > 60_000) throw new Error('the screen never changed');
      Atomics.wait(idle, 0, 0, POLL_MS);
    }
    return performance.now() - start;
  }
}
