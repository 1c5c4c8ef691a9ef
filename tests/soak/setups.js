const COLOURS = ['blue', 'orange', 'green', 'pink'];
const COMPUTERS = [
  ...['beginner', 'casual', 'careful', 'strong', 'expert'].map((computer) => ({ computer })),
  { computer: 'beginner', character: 'duck' },
  { computer: 'careful', character: 'fox' },
  { computer: 'strong', character: 'owl' },
];

export const PROFILE = 7;

/** Calls a command that has no reason to fail. */
export async function command(app, name, args) {
  const answer = await app.invoke(name, args);
  if (answer?.error) throw new Error(`${name} failed: ${JSON.stringify(answer.error)}`);
  return answer;
}

/** A set-up for `reset_game`: two to four people or computers, and any way to play. */
export async function randomSetup(app, dice, boxes) {
  const players = COLOURS.slice(0, dice.pick([2, 2, 2, 3, 4])).map((colour, seat) => {
    if (dice.chance(seat === 0 ? 0.15 : 0.5)) return { name: '', colour, ...dice.pick(COMPUTERS) };
    return seat === 0
      ? { name: 'Ada', colour, help: true, profile: PROFILE }
      : { name: `Guest ${seat}`, colour, help: true };
  });
  // A Swedish start would close a board of one box, and is refused there.
  const border = boxes.columns * boxes.rows > 1 ? 'swedish' : 'empty';
  const start = dice.pick(['empty', 'empty', 'empty', border, 'icelandic', 'random']);
  return {
    boxes,
    players,
    starter: dice.between(0, players.length - 1),
    variant: {
      drawn: await command(app, 'start_lines', { boxes, start }),
      handicap: dice.chance(0.15) ? players.map((_, seat) => Number(seat === 0)) : [],
      mustTake: dice.chance(0.2),
      misere: dice.chance(0.2),
    },
    clock: dice.chance(0.15) ? 30 : null,
    series: dice.chance(0.15) ? { bestOf: 3 } : null,
  };
}
