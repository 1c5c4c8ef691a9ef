// The class, its PIN and its lesson plans.

export const classes = {
  'class.title': 'Class',
  'class.about':
    'Paste your class list, and every pupil gets a player of their own. This page then shows how each is getting on.',
  'class.paste': 'Paste a class list',
  'class.list': 'The list of names',
  'class.howTo':
    'Copy the names from a spreadsheet or a register, and paste them in. You will see them here before anyone is added.',
  'class.name': 'Name of the class',
  'class.nameAbout':
    'Paste the same list under the same name on each computer, and their backups will merge without doubling anyone.',
  'class.hasHeading': 'The first row is a heading',
  'class.eachCell': 'A row holds several pupils',
  'class.columns': 'Columns that make up a name',
  'class.swap': 'Swap the order',
  'class.nameFirst': 'Name the class first.',
  'class.allHere':
    'For another pupil of the same name, add an initial. To move a pupil here, open their page under Players.',
  'class.preview': 'The names as they are read',
  'class.isHere': '(here already)',
  'class.add': '{count, plural, =0 {Add players} one {Add # player} other {Add # players}}',
  'class.added': '{count, plural, one {Added # player} other {Added # players}}',
  'class.table': 'Everyone’s progress',
  'class.stops': 'Journey stops',
  'class.lessons': 'Lessons',
  'class.puzzles': 'Puzzles',
  'class.stuck': 'Stuck at',
  'class.stuckAt': 'Stuck at: {text}',
  'class.key':
    'A skill shows the share of its chances taken in the latest games, or a dash if there are too few to tell. Three failed tries with no success count as stuck.',
  'class.merging': 'To gather work from other computers, restore their backups in Settings.',
  'error.listTooLong': 'A list may have at most {most} names.',
  'pin.name': 'PIN',
  'pin.about': 'Guards Classroom rules, names, results, deleting and restoring.',
  'pin.choose': 'Choose a PIN',
  'pin.deters':
    'Use 4 to 8 digits. A PIN deters a curious pupil. It does not secure anything, since anyone at this computer can remove it.',
  'pin.ask': 'Enter the PIN',
  'pin.wrong': 'That is not the PIN.',
  'pin.forgotten': 'To remove a forgotten PIN, run this in a terminal: {text}',
  'error.locked': 'That needs the PIN.',
  'error.badPin': 'A PIN is 4 to 8 digits.',
  'plan.title': 'Lesson plans',
  'plan.number': 'Lesson {number}: {text}',
  'plan.length': 'A lesson of 45 minutes, for ages 7 and up',
  'plan.minutes': 'Minutes',
  'plan.activity': 'What to do',
  'plan.needs':
    'You need a projector, a page of grids for each pair, and a page of puzzles for each pupil. Both follow, and the answers come last. Turn on Coordinates in Settings, so that pupils can call out lines such as a1-b1.',
  'plan.howToSolve': 'Your boxes are marked X. Draw your whole turn, and number your lines.',
  'plan.safeLines': 'Safe lines',
  'plan.safeLines.aim': 'Pupils learn the rules, and look one move ahead.',
  'plan.safeLines.0':
    'Show the lesson “{rules}” under Learn. Have pupils call out the lines. Stress that whoever closes a box goes again.',
  'plan.safeLines.1':
    'Pairs play two games on the grids, and each starts one. Ask them to notice what happened just before a box was won.',
  'plan.safeLines.2':
    'Collect what they noticed: someone drew a third side. Work through “{thirdSide}” together, and vote on each line before it is drawn.',
  'plan.safeLines.3':
    'Pupils solve the puzzles alone, and then compare in pairs. Those who finish play again, and say “safe” or “gift” before each line.',
  'plan.safeLines.4':
    'Ask: a line touches two boxes, so what must you check? (That neither has two sides already.) What happens when no safe line is left?',
  'plan.chains': 'Counting chains',
  'plan.chains.aim': 'Pupils count what each choice costs, and take the cheapest.',
  'plan.chains.0':
    'Recall what a safe line is. Show “{chains}” under Learn, and have the class guess how many boxes will fall before you take them.',
  'plan.chains.1':
    'Pairs play until no safe line is left, and stop. They shade each chain in its own colour, write down its length, and then play on.',
  'plan.chains.2':
    'Ask which chain they gave first, and why. Work through “{smallest}” together, counting every chain aloud before choosing.',
  'plan.chains.3':
    'Pupils solve the puzzles, and write the length in each chain first. Those who finish play again, and predict the score when the safe lines run out.',
  'plan.chains.4':
    'Ask: chains of 1, 3 and 5 are left, and you must open one. If everyone gives the smallest and takes all, what is the score? (You get 3, and they get 6.)',
  'plan.doubleDeal': 'Less now, more later',
  'plan.doubleDeal.aim': 'Pupils compare two plans to the end, and find that greed can lose.',
  'plan.doubleDeal.0':
    'Draw a chain of 3 and a chain of 5 on the board, and open the short one. Let the class take all three. Who must open the long one now? They lose 3 to 5.',
  'plan.doubleDeal.1':
    'Pairs copy that position and search for a way to win it. Hint after five minutes: must you take every box? (Take one, leave two, and win 6 to 2.)',
  'plan.doubleDeal.2':
    'Have a pair show their way. Work through “{doubleDeal}” under Learn, and “{control}” if there is time.',
  'plan.doubleDeal.3':
    'Pupils solve the puzzles, and write down the score for both plans. Those who finish play on the grids, or start a tournament from the menu.',
  'plan.doubleDeal.4':
    'Ask: when should you take every box after all? (In the last chain, or when what is left is worth less than the boxes that you would give.)',
};
