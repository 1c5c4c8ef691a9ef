// Chromium on Linux has no voices, so a stand-in lists some and notes what it is given.

import { expect } from 'vitest';
import { test } from './support/fixtures.js';

const WINDOWS = { userAgent: 'Mozilla/5.0 (Windows NT 10.0; Win64; x64) Edg/140' };

function standIn() {
  const voices = [
    { name: 'online', lang: 'en-US', localService: false },
    { name: 'online', lang: 'de-DE', localService: false },
    { name: 'offline', lang: 'en-GB', localService: true },
  ];
  window.spoken = [];
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ text, voice }) => window.spoken.push(`${voice.name}: ${text}`);
}

test('on Windows, Read to me uses only a voice that needs no network', async ({ open }) => {
  const tab = await open(WINDOWS);
  await tab.run(standIn);
  await tab.pressAll('Learn', 'Read to me');
  const spoken = () => tab.run(() => window.spoken);
  await expect.poll(spoken).toEqual(['offline: Snail’s garden\nTap the golden ring to go on.']);

  await tab.pressAll('Menu', 'Settings');
  await tab.select('Language', 'Deutsch');
  await expect.poll(() => tab.text('.toasts')).toContain('keine Stimme');
  expect(await spoken()).toHaveLength(1);
});
