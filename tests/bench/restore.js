import { App } from '../e2e/support/app.js';
import { until } from '../e2e/support/processes.js';
import { forgetDatabase, forgetGames, report } from './stage.js';
import { inWords, manyGames, writeBackup, writeFolder } from './stock.js';

const SHARES_RESTORED = [0.25, 0.5, 1];
/** Nine tenths of the smallest backup. */
const SHARE_DELETED = 0.225;
const MOST_RUNS = 3;

/** Runs in the page. Accepts the offer to restore, and waits for the message that follows. */
async function acceptOffer() {
  const began = performance.now();
  document.querySelector('[role=dialog] .primary').click();
  const message = () => document.querySelector('.toasts').textContent;
  while (!message()) await new Promise(requestAnimationFrame);
  return [performance.now() - began, message()];
}

async function timeRestore(desktop, backup, count) {
  forgetDatabase(desktop);
  const app = await App.launch(desktop, [backup]);
  await until('the offer', async () => (await app.dialog()).includes('is a backup'));
  await app.page.manage().setTimeouts({ script: 300_000 });
  const [time, message] = await app.run(acceptOffer);
  if (!message.includes(inWords(count))) throw new Error(`Not all were restored: ${message}`);
  await app.kill();
  return time;
}

export async function timeRestores({ desktop, runs, games }) {
  const all = manyGames(games);
  const first = (share) => all.slice(0, Math.round(share * games));
  for (const deleted of [[], first(SHARE_DELETED)]) {
    forgetGames(desktop);
    writeFolder(desktop, deleted, { deleted: true });
    for (const restored of SHARES_RESTORED.map(first)) {
      const [backup, times] = [writeBackup(desktop, restored), []];
      while (times.length < Math.min(runs, MOST_RUNS))
        times.push(await timeRestore(desktop, backup, restored.length));
      report(
        `Restoring ${inWords(restored.length)} over ${deleted.length.toLocaleString('en')} deleted`,
        times,
      );
    }
  }
}
