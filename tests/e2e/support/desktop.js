import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { start, until } from './processes.js';

/** A screen, a window manager, a session bus and a home folder that nothing else uses. */
export class Desktop {
  #running = [];

  /** With no screen yet. */
  static bare() {
    const desktop = new Desktop();
    desktop.home = mkdtempSync(join(tmpdir(), 'dots-and-boxes-'));
    desktop.appData = desktop.path('data/org.dotsandboxes.game');
    desktop.env = {
      PATH: process.env.PATH,
      LANG: 'C.UTF-8',
      HOME: desktop.home,
      XDG_DATA_HOME: desktop.path('data'),
      XDG_CONFIG_HOME: desktop.path('config'),
      XDG_RUNTIME_DIR: desktop.path('run'),
      NO_AT_BRIDGE: '1',
    };
    mkdirSync(desktop.env.XDG_RUNTIME_DIR, { mode: 0o700 });
    return desktop;
  }

  static async start({ screen = '1400x1000' } = {}) {
    const desktop = Desktop.bare();
    const x = desktop.run('Xvfb', [
      '-displayfd',
      '1',
      '-nolisten',
      'tcp',
      '-noreset',
      '-fbdir',
      desktop.home,
      '-screen',
      '0',
      `${screen}x24`,
    ]);
    desktop.env.DISPLAY = `:${await x.firstLine()}`;
    await desktop.startBus();
    desktop.run('openbox', []);
    await until('the window manager', () => desktop.xdotool('get_num_desktops'));
    return desktop;
  }

  /** After the screen, which the programs that the bus starts must know of. */
  async startBus() {
    const bus = this.run('dbus-daemon', ['--session', '--nofork', '--print-address']);
    this.env.DBUS_SESSION_BUS_ADDRESS = await bus.firstLine();
  }

  run(program, args, env = {}) {
    const started = start(program, args, { ...this.env, ...env });
    this.#running.unshift(started);
    return started;
  }

  exec(program, args, options) {
    return execFileSync(program, args.map(String), {
      env: this.env,
      stdio: 'pipe',
      encoding: 'utf8',
      ...options,
    }).trim();
  }

  xdotool(...args) {
    return this.exec('xdotool', args);
  }

  path(...parts) {
    return join(this.home, ...parts);
  }

  /** Writes a version 1 save, and returns its path. */
  writeSave(name, [columns, rows], moves, fields = {}) {
    const save = {
      format: 'dots-and-boxes',
      version: 1,
      boxes: { columns, rows },
      players: [{ name: 'Ada' }, { name: 'Ben' }],
      moves: moves.split(' ').filter(Boolean),
      ...fields,
    };
    writeFileSync(this.path(name), JSON.stringify(save));
    return this.path(name);
  }

  writeSettings(settings) {
    mkdirSync(this.appData, { recursive: true });
    writeFileSync(join(this.appData, 'settings.json'), JSON.stringify(settings));
  }

  writeProfile(id, name, colour = 'green', symbol = '') {
    mkdirSync(join(this.appData, 'profiles'), { recursive: true });
    writeFileSync(
      join(this.appData, `profiles/${id}.json`),
      JSON.stringify({ name, colour, symbol }),
    );
  }

  findWindow(title, by = '--name') {
    return until(
      `a window called ${title}`,
      () => this.xdotool('search', '--onlyvisible', by, title).split('\n')[0],
    );
  }

  /** Types a path into a native file dialog. */
  async answerDialog(title, path) {
    const dialog = await this.findWindow(title);
    this.xdotool('windowactivate', '--sync', dialog, 'sleep', 0.5);
    this.xdotool('key', title.startsWith('Open') ? 'ctrl+l' : 'ctrl+a', 'sleep', 0.2);
    this.xdotool('type', '--delay', 20, path);
    // GTK ignores Enter while it is still looking at what was typed.
    await until('the dialog to close', () => {
      try {
        this.xdotool('sleep', 0.5, 'search', '--onlyvisible', '--name', title);
      } catch {
        return true;
      }
      if (this.xdotool('getactivewindow') === dialog) this.xdotool('key', 'Return');
    });
  }

  async stop() {
    for (const started of this.#running) await started.stop();
    // Where the desktop portal is installed, killing it leaves its mount behind.
    spawnSync('fusermount3', ['-uz', this.path('run/doc')]);
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
