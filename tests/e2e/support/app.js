import { fileURLToPath } from 'node:url';
import { Builder, By, Origin } from 'selenium-webdriver';
import { freePort, until, untilEnded } from './processes.js';

const inProject = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** Set DAB_APP to test another build, such as the installed one. */
export const APP = process.env.DAB_APP ?? inProject('target/debug/dots-and-boxes');

/** `b3` is column 1, row 2. */
export function dot(name) {
  const [, letters, row] = /^([a-z]+)(\d+)$/.exec(name);
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 96, 0);
  return [column - 1, row - 1];
}

export function middle(line) {
  const [[x1, y1], [x2, y2]] = line.split('-').map(dot);
  return [(x1 + x2) / 2, (y1 + y2) / 2];
}

export function centreOf({ column, row, direction }) {
  return direction === 'across' ? [column + 0.5, row] : [column, row + 0.5];
}

/** The lines not yet drawn in an answer to `query_game`, in reading order. */
export function freeLines({ setup: { boxes, variant }, moves }) {
  const lines = [];
  for (let row = 0; row <= boxes.rows; row++) {
    for (let column = 0; column < boxes.columns; column++)
      lines.push({ column, row, direction: 'across' });
    for (let column = 0; row < boxes.rows && column <= boxes.columns; column++)
      lines.push({ column, row, direction: 'down' });
  }
  const key = (line) => String(centreOf(line));
  const drawn = new Set([...variant.drawn, ...moves.map(({ line }) => line)].map(key));
  return lines.filter((line) => !drawn.has(key(line)));
}

/** The real app in its real window, driven through WebKit's own WebDriver. */
export class App {
  static async launch(desktop, args = [], binary = APP) {
    const app = await App.drive(desktop, args, binary);
    app.window = await desktop.findWindow('dots-and-boxes', '--classname');
    return app;
  }

  /** The page alone, on a desktop that may have no X server. */
  static async drive(desktop, args = [], binary = APP) {
    const port = await freePort();
    const app = new App();
    app.desktop = desktop;
    app.driver = desktop.run('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
      TAURI_WEBVIEW_AUTOMATION: 'true',
    });
    const server = `http://127.0.0.1:${port}`;
    await until('the driver', async () => (await fetch(`${server}/status`)).ok);
    app.page = await new Builder()
      .usingServer(server)
      .withCapabilities({ browserName: 'wry', 'webkitgtk:browserOptions': { binary, args } })
      .build();
    await app.find('svg#board');
    return app;
  }

  /** `kill -9`. */
  async kill() {
    process.kill(Number(this.desktop.xdotool('getwindowpid', this.window)), 'SIGKILL');
    await this.driver.stop();
  }

  async reload() {
    await this.page.navigate().refresh();
    await this.find('svg#board');
  }

  async quit() {
    const pid = this.desktop.xdotool('getwindowpid', this.window);
    this.keys('ctrl+q');
    await untilEnded(pid);
    await this.driver.stop();
  }

  run(script, ...args) {
    return this.page.executeScript(script, ...args);
  }

  find(selector) {
    return until(selector, () => this.page.findElement(By.css(selector)));
  }

  texts = (selector) =>
    this.run(
      (all) =>
        [...document.querySelectorAll(all)].map((found) =>
          found.textContent.replace(/\s+/g, ' ').trim(),
        ),
      selector,
    );
  text = async (selector) => (await this.texts(selector)).join(' ');
  count = async (selector) => (await this.texts(selector)).length;
  status = () => this.text('[role=status]');
  dialog = () => this.text('[role=dialog]');
  scores = async () => (await this.texts('.panel .score')).map(Number);
  moves = () => this.run(() => Number(document.querySelector('svg#board').dataset.moves));
  viewBox = () =>
    this.run(() =>
      document.querySelector('svg#board').getAttribute('viewBox').split(' ').map(Number),
    );

  untilMoves(count) {
    return until(`${count} moves`, async () => (await this.moves()) === count);
  }

  /** Clicks the control with this text or label, in the topmost dialog or menu if there is one. */
  async press(label) {
    await until(`a control called ${label}`, async () => {
      const control = await this.run((wanted) => {
        const scope =
          [...document.querySelectorAll('[role=dialog], [role=menu]')].pop() ?? document;
        const controls = [...scope.querySelectorAll('button:enabled, label, [role^=menuitem]')];
        const name = (found) =>
          (found.getAttribute('aria-label') ?? (found.textContent.trim() || found.title))
            .replace(/\s+/g, ' ')
            .trim();
        const match =
          controls.find((found) => name(found) === wanted) ??
          controls.find((found) => name(found).includes(wanted));
        match?.scrollIntoView({ block: 'nearest' });
        return match;
      }, label);
      await control.click();
      return true;
    });
  }

  async pressAll(...labels) {
    for (const label of labels) await this.press(label);
  }

  async fill(selector, text) {
    await (await this.find(selector)).click();
    this.keys('ctrl+a BackSpace');
    this.desktop.xdotool('type', '--', text);
    await until(`${text} to be typed`, () =>
      this.run((field, typed) => document.querySelector(field).value === typed, selector, text),
    );
  }

  /** Chooses from a drop-down list, whose native popup the driver can't reach. */
  async select(label, option) {
    await this.run(
      (list, wanted) => {
        list.selectedIndex = [...list.options].findIndex(({ text }) => text === wanted);
        if (list.selectedIndex < 0) throw new Error(`no option ${wanted}`);
        list.dispatchEvent(new Event('change', { bubbles: true }));
      },
      await this.find(`select[aria-label="${label}"]`),
      option,
    );
  }

  /** Real key presses, by their X names. */
  keys(keys) {
    this.desktop.xdotool('key', ...keys.split(' '));
  }

  /** From board coordinates to a place for the pointer. */
  async at([x, y]) {
    const [left, top] = await this.run(
      (x, y) => {
        const point = new DOMPoint(x, y).matrixTransform(
          document.querySelector('svg#board').getScreenCTM(),
        );
        return [point.x, point.y];
      },
      x,
      y,
    );
    return { x: Math.round(left), y: Math.round(top), origin: Origin.VIEWPORT, duration: 0 };
  }

  async hover(point) {
    await this.page
      .actions()
      .move(await this.at(point))
      .perform();
  }

  async click(point) {
    await this.page
      .actions()
      .move(await this.at(point))
      .press()
      .release()
      .perform();
  }

  /** Where the inside of the window is on the screen. */
  frame() {
    const geometry = this.desktop.exec('xwininfo', ['-id', this.window]);
    const read = (field) => Number(new RegExp(`${field}: +(-?\\d+)`).exec(geometry)[1]);
    return {
      x: read('Absolute upper-left X'),
      y: read('Absolute upper-left Y'),
      width: read('Width'),
      height: read('Height'),
    };
  }

  /** From board coordinates to a place on the whole screen. */
  async onScreen(point) {
    const [frame, { x, y }] = [this.frame(), await this.at(point)];
    return { x: frame.x + x, y: frame.y + y };
  }

  /** With the real pointer, since WebKit's driver never lets go of the right button. */
  async drag(from, to, button = 1) {
    const [start, end] = [await this.onScreen(from), await this.onScreen(to)];
    this.desktop.xdotool('mousemove', start.x, start.y, 'mousedown', button, 'sleep', 0.1);
    this.desktop.xdotool('mousemove', end.x, end.y, 'sleep', 0.1, 'mouseup', button);
  }

  /** Clicks each line in turn, and waits for it to be drawn. */
  async play(lines) {
    for (const line of lines.split(' ')) {
      const before = await this.moves();
      await this.click(middle(line));
      await until(`${line} to be drawn`, async () => (await this.moves()) > before);
    }
  }

  /** Draws the first free line on each of a person's turns, and returns the final status. */
  async playToTheEnd() {
    for (;;) {
      const { setup, moves, status } = await until('a person’s turn', async () => {
        const state = await this.invoke('query_game');
        const waiting = state.setup.players[state.status.turn]?.computer;
        return !waiting && (await this.moves()) === state.moves.length && state;
      });
      if (status.turn === null) return status;
      await this.click(centreOf(freeLines({ setup, moves })[0]));
      await until('the line to be drawn', async () => (await this.moves()) > moves.length);
    }
  }

  async resize(width, height) {
    this.desktop.xdotool('windowmove', this.window, 0, 0, 'windowsize', this.window, width, height);
    await until('the new size', () =>
      this.run((w, h) => innerWidth === w && innerHeight === h, width, height),
    );
  }

  /** Calls the backend as an outside program would. */
  invoke(command, args = {}) {
    return this.run(
      (name, values) =>
        window.__TAURI_INTERNALS__.invoke(name, values).catch((error) => ({ error })),
      command,
      args,
    );
  }
}
