const GIVEN = 'Ada Ben Chloé Dev Emil Fatima Gus Hana Ivo Jo Kai Lena Mo Nia'.split(' ');

/** 28 pupils as a spreadsheet copies them. Two have one name, and one name is a formula. */
export const REGISTER = [
  'No.\tSurname\tFirst name\tForm',
  ...[...GIVEN, ...GIVEN].map((given, row) => {
    const surname = row < 15 ? 'Adams' : 'Okafor';
    return `${row + 1}\t${surname}\t${row === 27 ? '=1+1' : given}\t4B${row === 9 ? '\r\n' : ''}`;
  }),
].join('\r\n');

export async function pasteRegister(app, register = REGISTER) {
  await app.pressAll('Menu', 'Class', 'Paste a class list');
  await app.run(
    (field, text) => {
      field.value = text;
      field.dispatchEvent(new Event('input', { bubbles: true }));
    },
    await app.find('[role=dialog] textarea'),
    register,
  );
}

/** Starts a tournament among guests, on a board of one row. Returns its id. */
export function startCup(app, names, system = { kind: 'allPlayAll', twice: false }) {
  const entrants = names.map((name) => ({ kind: 'guest', name }));
  const plan = { name: 'Spring cup', system, boxes: { columns: 2, rows: 1 }, fair: true, entrants };
  return app.invoke('create_tournament', { plan });
}
