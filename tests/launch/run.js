// Starts the built app on this system's own screen and data folder, as the workflow does on Windows
// and macOS, where no driver is used. It must open its library and stay up.

import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const WATCH_MS = 20_000;
const DATA = {
  win32: process.env.APPDATA,
  darwin: join(homedir(), 'Library/Application Support'),
  linux: process.env.XDG_DATA_HOME ?? join(homedir(), '.local/share'),
};

const app = spawn('target/debug/dots-and-boxes', { stdio: 'inherit' });
await sleep(WATCH_MS);
const hasEnded = app.exitCode !== null || app.signalCode !== null;
app.kill();

if (hasEnded) throw new Error(`The app ended with ${app.exitCode ?? app.signalCode}.`);
const library = join(DATA[process.platform], 'org.dotsandboxes.game/library.sqlite');
if (!existsSync(library)) throw new Error(`The app did not make ${library}.`);
console.log('The app started, and stayed up.');
