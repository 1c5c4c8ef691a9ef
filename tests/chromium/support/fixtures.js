import { expect } from 'vitest';
import { test as base } from '../../e2e/support/fixtures.js';
import { startChromium } from './browser.js';
import { serve } from './server.js';
import { Tab } from './tab.js';

/* eslint-disable no-empty-pattern -- Vitest reads a fixture's needs from this pattern. */
export const test = base.extend({
  browser: [
    async ({}, use) => {
      const browser = await startChromium();
      await use(browser);
      await browser.close();
    },
    { scope: 'file' },
  ],
  url: [
    async ({}, use) => {
      const server = await serve();
      await use(server.url);
      await server.stop();
    },
    { scope: 'file' },
  ],
  /** Starts the app with any files, and shows it in Chromium with these options. */
  open: async ({ browser, url, launch }, use) => {
    let tab;
    await use(async (options, ...files) => {
      tab = await Tab.open(browser, url, await launch(...files), options);
      return tab;
    });
    await tab?.close();
    expect(tab?.errors ?? []).toEqual([]);
  },
});
