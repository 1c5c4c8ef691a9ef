// Ways to play.

export const ways = {
  'ways.title': 'Ways to play',
  'ways.practice': 'Practice: counts for nobody',
  'ways.mustTakeAbout': 'If you can close a box, you have to.',
  'ways.misereAbout': 'Misère: make the others take them.',
  'ways.noHeadStart': 'No head start',
  'ways.headStartFor': 'Head start for {you, select, true {you} other {{name}}}',
  'ways.startsWith':
    '{you, select, true {You start} other {{name} starts}} with {count, plural, one {# box} other {# boxes}}',

  'start.title': 'Lines at the start',
  'start.empty.name': 'Empty',
  'start.empty.about': 'No lines are drawn at the start.',
  'start.swedish.name': 'Swedish',
  'start.swedish.about': 'The whole border is drawn at the start.',
  'start.icelandic.name': 'Icelandic',
  'start.icelandic.about': 'The left and bottom borders are drawn at the start.',
  'start.random.name': 'Random',
  'start.random.about': 'Some safe lines are scattered at the start.',

  'match.title': 'Match',
  'match.none': 'One game',
  'match.bestOf': 'Best of {count, number} games',
  'match.game': 'Game {number, number} of {total, number}',
  'match.games': 'Games won: {scores}',
  'match.gamesWon': '{count, plural, one {# game won} other {# games won}}',
  'match.next': 'Next game',
  'match.won': '{you, select, true {You win} other {{name} wins}} the match!',
  'match.tied': 'The match is a tie!',

  'clock.title': 'Clock',
  'clock.none': 'No clock',
  'clock.perLine': '{count, plural, one {# second} other {# seconds}} for each line',
  'clock.about':
    'The clock starts after the first line. If time runs out, a line is drawn at random.',
  'clock.seconds': '{count, number} s',
  'clock.hurry': 'Time is nearly up',
  'clock.ranOut': 'Time ran out, so a line was drawn at random',

  'ways.headStartOf': '{count, plural, one {# box} other {# boxes}} ahead',
  'ways.fair': 'Make it fair',
  'ways.fairAbout': 'Gives head starts from how each has played, and adjusts them at a rematch.',
};
