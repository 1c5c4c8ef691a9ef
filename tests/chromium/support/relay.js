// Carries Tauri's messages between a page in Chromium and the real window, through WebDriver.

import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../../e2e/support/processes.js';

const POLL_MS = 25;

/**
 * Runs in Chromium, in the place of Tauri's own script. An answer, an event and a channel's message
 * are all calls of a numbered callback, so one kind of message carries them, in their order.
 */
function standIn() {
  const callbacks = new Map();
  const transformCallback = (callback) => {
    const [id] = crypto.getRandomValues(new Uint32Array(1));
    callbacks.set(id, callback);
    return id;
  };
  const invoke = (command, args = {}) =>
    new Promise((resolve, reject) => {
      const [done, failed] = [resolve, reject].map(transformCallback);
      window.toBackend(JSON.stringify({ command, args, done, failed }));
    });
  window.__TAURI_INTERNALS__ = {
    metadata: { currentWindow: { label: 'main' }, currentWebview: { label: 'main' } },
    invoke,
    transformCallback,
    unregisterCallback: (id) => callbacks.delete(id),
    runCallback: (id, data) => callbacks.get(id)?.(data),
  };
}

/** Runs in the real window: makes these calls, and returns what has come for the page so far. */
function exchange(calls) {
  const tauri = window.__TAURI_INTERNALS__;
  window.heard ??= [];
  const hear = (id) => (data) => window.heard.push([id, data]);
  for (const call of calls) {
    const { command, args, done, failed } = JSON.parse(call);
    const channels = [...call.matchAll(/"__CHANNEL__:(\d+)"/g)].map(([, id]) => Number(id));
    const listeners = command === 'plugin:event|listen' ? [args.handler] : [];
    for (const id of [...channels, ...listeners]) tauri.callbacks.set(id, hear(id));
    tauri.invoke(command, args).then(hear(done), hear(failed));
  }
  return JSON.stringify(window.heard.splice(0));
}

function deliver(messages) {
  for (const [id, data] of JSON.parse(messages)) window.__TAURI_INTERNALS__.runCallback(id, data);
}

/** The window's own UI would act on the game too, so it gives way to a file that has no script. */
async function silence(app) {
  await app.page.get(await app.run(() => document.querySelector('link[rel=stylesheet]').href));
  await until('the window to fall silent', () =>
    app.run(() => document.contentType === 'text/css' && 'ipc' in window.__TAURI_INTERNALS__),
  );
}

/**
 * Gives the page this app's backend, until the function returned is called. The backend's messages
 * pass through `edit`, as JSON text.
 */
export async function relay(app, page, edit) {
  const calls = [];
  let isOpen = true;
  await silence(app);
  await page.exposeFunction('toBackend', (call) => void calls.push(call));
  await page.addInitScript(standIn);

  async function pump() {
    while (isOpen) {
      const sent = calls.splice(0);
      const messages = await app.run(exchange, sent);
      // A page that is being reloaded has nobody left to tell.
      if (messages !== '[]') await page.evaluate(deliver, edit(messages)).catch(() => {});
      else if (sent.length === 0) await sleep(POLL_MS);
    }
  }

  const pumping = pump();
  return () => {
    isOpen = false;
    return pumping;
  };
}
