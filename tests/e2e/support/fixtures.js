import { test as base } from 'vitest';
import { App } from './app.js';
import { Desktop } from './desktop.js';

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
  desktop: async ({}, use) => {
    const desktop = await Desktop.start();
    await use(desktop);
    await desktop.stop();
  },
  /** Starts the app, with any files as its arguments. */
  launch: ({ desktop }, use) => use((...files) => App.launch(desktop, files)),
});
