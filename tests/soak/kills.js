import { isDeepStrictEqual } from 'node:util';
import { Tally, takeTurns } from './rounds.js';
import { Trial } from './trial.js';

const SHARE_AT_LAUNCH = 0.12;

export async function kills({ desktop, dice, count = 200 }) {
  const trial = await Trial.begin(desktop, dice);
  const [moments, outcomes] = [new Tally(), new Tally()];

  async function inLaunch() {
    await trial.life.kill();
    await trial.killInLaunch();
    await trial.launch();
    moments.add('launch');
  }

  async function inDeed() {
    const { name, after, wasShown } = await trial.killInDeed();
    await trial.launch();
    const isKept = isDeepStrictEqual(trial.model, after);
    moments.add(name);
    outcomes.add(wasShown ? 'shown' : isKept ? 'kept but not yet shown' : 'not begun');
  }

  await takeTurns(count, {
    async 'a kill'() {
      if ((await trial.play(0, 6)) > 0) throw new Error('A sound disk gave “Not saved”.');
      await (dice.chance(SHARE_AT_LAUNCH) ? inLaunch() : inDeed());
    },
  });
  return `${count} kills (${moments}). The last change was: ${outcomes}. ${trial}`;
}
