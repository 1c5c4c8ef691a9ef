import { App } from '../../e2e/support/app.js';
import { until } from '../../e2e/support/processes.js';
import { relay } from './relay.js';

/**
 * The built UI in Chromium, over the real app's backend. It answers to the same calls as the real
 * window, so that one test can run in both.
 */
export class Tab extends App {
  /** A test may replace this, to hear or to change what the backend sends. */
  edit = (messages) => messages;

  /** `options` are those of a Playwright context. */
  static async open(browser, url, app, options) {
    const tab = new Tab();
    tab.errors = [];
    tab.page = await browser.newPage({ viewport: { width: 1040, height: 700 }, ...options });
    tab.page.on('pageerror', (error) => tab.errors.push(error.stack));
    tab.devTools = await tab.page.context().newCDPSession(tab.page);
    tab.stopRelay = await relay(app, tab.page, (messages) => tab.edit(messages));
    await tab.page.goto(url);
    await tab.find('svg#board');
    return tab;
  }

  async close() {
    await this.stopRelay();
    await this.page.close();
  }

  run(script, ...args) {
    return this.page.evaluate(`(${script})(...${JSON.stringify(args)})`);
  }

  find(selector) {
    return until(selector, () => this.page.$(selector));
  }

  async reload() {
    await this.page.reload();
    await this.find('svg#board');
  }

  async press(name) {
    const roles = ['button', 'menuitem', 'menuitemcheckbox', 'tab', 'checkbox', 'radio'];
    const cover = this.page.locator('[role=dialog], [role=menu]').last();
    await until(`a control called ${name}`, async () => {
      const scope = (await cover.count()) > 0 ? cover : this.page;
      const any = roles.map((role) => scope.getByRole(role, { name })).reduce((a, b) => a.or(b));
      // On a busy machine a real click could time out after it has landed.
      await any.first().click({ timeout: 3000, trial: true });
      await any.first().click();
      return true;
    });
  }

  async select(label, option) {
    await this.page.selectOption(`select[aria-label="${label}"]`, { label: option });
  }

  /** By Playwright's names. */
  async keys(keys) {
    for (const key of keys.split(' ')) await this.page.keyboard.press(key);
  }

  async click(point) {
    const { x, y } = await this.at(point);
    await this.page.mouse.click(x, y);
  }

  /** Each finger is its places on the board, from going down to lifting. */
  async touch(...fingers) {
    const paths = await Promise.all(
      fingers.map((places) => Promise.all(places.map((place) => this.at(place)))),
    );
    const send = (type, touchPoints) =>
      this.devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
    for (const step of paths[0].keys()) {
      const points = paths.map((path, id) => ({ id, x: path[step].x, y: path[step].y }));
      await send(step === 0 ? 'touchStart' : 'touchMove', points);
    }
    await send('touchEnd', []);
  }

  resize(width, height) {
    return this.page.setViewportSize({ width, height });
  }
}
