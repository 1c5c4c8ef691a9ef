import { expect } from 'vitest';
import { test } from './support/fixtures.js';

test('the app follows the system’s language, and in Arabic only the board stays unmirrored', async ({
  desktop,
  launch,
}) => {
  desktop.env.LANG = 'fr_FR.UTF-8';
  const app = await launch();
  const page = () => app.run(() => [document.documentElement.lang, document.documentElement.dir]);
  expect(await page()).toEqual(['fr', 'ltr']);
  await app.play('a1-b1');

  await app.press('Menu');
  await (await app.find('[role=menuitem] .lucide-settings')).click();
  await (await app.find('option[value=ar]')).click();
  await expect.poll(page).toEqual(['ar', 'rtl']);
  await app.untilMoves(1);
  await app.find('[role=dialog] option[value=ar]:checked');
  await app.press('إغلاق');
  expect((await app.at([0, 0])).x).toBeLessThan((await app.at([1, 0])).x);
  await app.play('b1-c1');
});
