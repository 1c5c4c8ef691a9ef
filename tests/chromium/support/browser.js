import { execSync } from 'node:child_process';
import { chromium } from 'playwright-core';

const OFFLINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

/** The system's Chromium, which can reach nothing but loopback. */
export function startChromium() {
  return chromium.launch({
    executablePath: String(execSync('command -v chromium || command -v chromium-browser')).trim(),
    args: ['--disable-gpu', ...OFFLINE],
    // Scroll bars take room on Windows.
    ignoreDefaultArgs: ['--hide-scrollbars'],
  });
}
