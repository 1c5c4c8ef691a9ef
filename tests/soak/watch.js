import { readFileSync, writeFileSync } from 'node:fs';
import { App, APP } from '../e2e/support/app.js';

/**
 * Runs in the page. Notes every fault in a place that outlives a reload, and holds back the two
 * commands that would print or quit. Tauri sends each command with `fetch`.
 */
function installWatch() {
  const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ''}${fault}\n`);
  const tell = (error) =>
    error instanceof Error ? `${error} ${error.stack}` : JSON.stringify(error);
  addEventListener('error', ({ error, message }) => note(`Uncaught: ${tell(error ?? message)}`));
  addEventListener('unhandledrejection', ({ reason }) => note(`Rejected: ${tell(reason)}`));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => note(`CSP: ${blockedURI}`));

  const watch = (window.soakWatch = { commands: [], dialogs: 0 });
  const send = window.fetch;
  window.fetch = async (url, request) => {
    const name = decodeURIComponent(String(url).split('/').pop());
    watch.commands.push(name);
    if (name === 'print_window' || name === 'plugin:window|close') {
      const headers = { 'Tauri-Response': 'ok', 'Content-Type': 'application/json' };
      return new Response('null', { headers });
    }
    const mayOpenDialog = Number(String(request?.body).includes('"replaceQuestion"'));
    watch.dialogs += mayOpenDialog;
    const response = await send(url, request).finally(() => (watch.dialogs -= mayOpenDialog));
    if (response.headers.get('Tauri-Response') === 'error') {
      const error = await response.clone().text();
      // Tauri's own refusals, as of an argument that Rust can't read, are plain text.
      if (!error.startsWith('{') || error.includes('"kind":"internal"'))
        note(`${name} ${String(request?.body).slice(0, 400)}: ${error}`);
    }
    return response;
  };
}

/** Runs in the page. How the paths on the game's board differ from `query_game`, or null. */
async function boardFault() {
  const state = await window.__TAURI_INTERNALS__.invoke('query_game');
  if (document.querySelector('header .back')) return null;
  const shapes = (selector) =>
    [...document.querySelectorAll(`#board .pieces > ${selector} > path`)].flatMap((path) =>
      [...(path.getAttribute('d') ?? '').matchAll(/M([\d.]+) ([\d.]+)([^M]*)/g)].map(
        ([, x, y, rest]) => ({
          place: `${path.parentNode.dataset.colour ?? 'given'} ${Math.floor(x)},${Math.floor(y)}`,
          direction: /(h1|1 0)$/.test(rest) ? 'across' : 'down',
        }),
      ),
    );
  const drawn = new Set([
    ...shapes('.lines').map(({ place, direction }) => `${place} ${direction}`),
    ...shapes('.boxes').map(({ place }) => `${place} box`),
  ]);
  const name = (owner, { column, row, direction = 'box' }) =>
    `${owner} ${column},${row} ${direction}`;
  const wanted = [
    ...state.setup.variant.drawn.map((line) => name('given', line)),
    ...state.moves.flatMap(({ player, line, boxes }) =>
      [line, ...boxes].map((piece) => name(state.setup.players[player].colour, piece)),
    ),
  ];
  const missing = wanted.filter((piece) => !drawn.delete(piece));
  if (missing.length + drawn.size === 0) return null;
  // Hurried computers on a big board can be ahead of every answer.
  const later = await window.__TAURI_INTERNALS__.invoke('query_game');
  if (missing.length === 0 && later.moves.length > state.moves.length) return null;
  return `The board lacks [${missing.slice(0, 9)}] and has [${[...drawn].slice(0, 9)}] too many.`;
}

/** An event takes a moment to be drawn, and a computer may move meanwhile. */
const CATCH_UP_MS = 10_000;

/** The app, under watch for panics, errors in the page and a board that is wrong. */
export class Watched {
  /** The names of the commands that the page has sent. */
  commands = new Set();

  static async launch(desktop, files = []) {
    const watched = new Watched();
    // The driver hides what the app prints, and a panic in a command does not end the app.
    watched.log = desktop.path('stderr');
    const wrapper = desktop.path('app');
    writeFileSync(wrapper, '#!/bin/sh\nexec "$DAB_APP" "$@" 2>>"$HOME/stderr"\n', { mode: 0o755 });
    desktop.env.DAB_APP = APP;
    watched.app = await App.launch(desktop, files, wrapper);
    await watched.check();
    return watched;
  }

  /** Throws at any fault. Returns what `survey` finds in the page, and how many dialogs are due. */
  async check(survey = () => ({})) {
    const script = `return (async () => {
      if (!document.querySelector('header')) return { unsettled: 'The page is empty.' };
      if (!window.soakWatch) (${installWatch})();
      const unsettled = await (${boardFault})();
      const { commands, dialogs } = window.soakWatch;
      const { faults } = sessionStorage;
      return { unsettled, faults, dialogs, commands: commands.splice(0), found: (${survey})() };
    })()`;
    const deadline = Date.now() + CATCH_UP_MS;
    for (;;) {
      // A reload of the page breaks off a script.
      const seen = await this.app.run(script).catch((error) => ({ unsettled: String(error) }));
      const panic = /.*panicked at.*\n.*/.exec(readFileSync(this.log, 'utf8'))?.[0];
      if (panic ?? seen.faults) throw new Error(panic ?? seen.faults);
      seen.commands?.forEach((name) => this.commands.add(name));
      if (!seen.unsettled) {
        if (!this.commands.has('query_game')) throw new Error('The watch sees no commands.');
        return { ...seen.found, dialogs: seen.dialogs };
      }
      if (Date.now() > deadline) throw new Error(seen.unsettled);
    }
  }
}
